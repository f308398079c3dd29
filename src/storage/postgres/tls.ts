import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { type ConnectionOptions, checkServerIdentity, type PeerCertificate, type SecureVersion } from "node:tls";
import type { Parameters } from "./url.ts";

/** What `sslmode` allows for one host, in the order to try. `false` is a connection without TLS. */
export function tlsChoices(parameters: Parameters, host: string): (ConnectionOptions | false)[] {
  const trustsSystem = parameters.sslrootcert === "system";
  const mode = parameters.sslmode ?? (trustsSystem ? "verify-full" : "prefer");
  if (mode === "disable") return [false];
  if (trustsSystem && mode !== "verify-full") throw new Error("sslrootcert=system needs sslmode=verify-full.");
  const ca = trustsSystem ? undefined : fileAt(parameters.sslrootcert, "root.crt");
  // With no file named, `verify-full` trusts the public authorities. Anyone can get a certificate that passes `verify-ca` there.
  const needsCa = mode === "verify-ca" || (mode === "verify-full" && parameters.sslrootcert && !trustsSystem);
  if (needsCa && !ca) throw new Error(`sslmode=${mode} needs sslrootcert to name a file that exists.`);
  const cert = fileAt(parameters.sslcert, "postgresql.crt");
  const tls: ConnectionOptions = {
    ca,
    crl: ca && fileAt(parameters.sslcrl, "root.crl"),
    cert,
    key: cert && fileAt(parameters.sslkey, "postgresql.key"),
    passphrase: parameters.sslpassword,
    minVersion: parameters.ssl_min_protocol_version as SecureVersion | undefined,
    maxVersion: parameters.ssl_max_protocol_version as SecureVersion | undefined,
    rejectUnauthorized: ca !== undefined || mode === "verify-full",
    checkServerIdentity: (_address, peer) => (mode === "verify-full" ? checkName(host, peer) : undefined),
  };
  if (mode === "allow") return [false, tls];
  return mode === "prefer" ? [tls, false] : [tls];
}

/** Unlike Node, libpq takes an IP address as the common name of a certificate that lists no other names. */
function checkName(host: string, peer: PeerCertificate): Error | undefined {
  return !peer.subjectaltname && peer.subject.CN === host ? undefined : checkServerIdentity(host, peer);
}

function fileAt(given: string | undefined, usualName: string): string | undefined {
  const path = given ?? join(homedir(), ".postgresql", usualName);
  return existsSync(path) ? readFileSync(path, "utf8") : undefined;
}
