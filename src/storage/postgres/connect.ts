import { existsSync, readFileSync } from "node:fs";
import { homedir, userInfo } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { tlsChoices } from "./tls.ts";
import type { Parameters } from "./url.ts";

const DEBIAN_SOCKETS = "/var/run/postgresql";

/** No host answered in time. */
export class ConnectTimeout extends Error {}

interface Host {
  name: string;
  address: string;
  port: number;
}

/** Connects to the first of the hosts that answers and, if there are several, takes writes. */
export async function connect(parameters: Parameters, defaultTimeoutMs: number): Promise<pg.Client> {
  const hosts = hostsOf(parameters);
  const timeoutMs = Number(parameters.connect_timeout) * 1000 || defaultTimeoutMs;
  let failure: unknown;
  for (const host of hosts) {
    for (const ssl of host.address.startsWith("/") ? [false] : tlsChoices(parameters, host.name)) {
      try {
        return await open(parameters, host, { ssl, timeoutMs, mustTakeWrites: hosts.length > 1 });
      } catch (error) {
        // "No TLS here" and "only TLS here" say less than the other attempt's error does.
        if (!failure || !/does not support SSL|no encryption|SSL off/.test(String(error))) failure = error;
        if (error instanceof ConnectTimeout) break;
      }
    }
  }
  throw failure;
}

/** Does not wait for the server's goodbye, which may never come. */
export function disconnect(client: pg.Client): void {
  void client.end();
  client.connection.stream.destroy();
}

function hostsOf({ host = "", hostaddr = "", port = "" }: Parameters): Host[] {
  const [names, addresses, ports] = [host.split(","), hostaddr.split(","), port.split(",")];
  return Array.from({ length: Math.max(names.length, addresses.length) }, (_, index) => {
    const address = addresses[index] || names[index] || (existsSync(DEBIAN_SOCKETS) ? DEBIAN_SOCKETS : "/tmp");
    return { name: names[index] || address, address, port: Number(ports[ports.length > 1 ? index : 0] || 5432) };
  });
}

interface Attempt {
  ssl: pg.ClientConfig["ssl"];
  timeoutMs: number;
  mustTakeWrites: boolean;
}

async function open(parameters: Parameters, host: Host, attempt: Attempt): Promise<pg.Client> {
  const { ssl, timeoutMs, mustTakeWrites } = attempt;
  const user = parameters.user ?? userInfo().username;
  const database = parameters.dbname ?? user;
  let isBound = false;
  const checkBinding = () => {
    if (parameters.channel_binding === "require" && !isBound) throw new Error("the server offers no channel binding.");
  };
  // Only what the address asks for goes into the startup message: PgBouncer refuses most settings there.
  const config = {
    host: host.address,
    port: host.port,
    user,
    database,
    ssl,
    sslnegotiation: parameters.sslnegotiation as "direct" | "postgres" | undefined,
    enableChannelBinding: Boolean(ssl) && parameters.channel_binding !== "disable",
    options: parameters.options,
    application_name: parameters.application_name ?? parameters.fallback_application_name,
    password() {
      checkBinding();
      const name = host.name.startsWith("/") ? "localhost" : host.name;
      return parameters.password ?? storedPassword(parameters.passfile, [name, String(host.port), database, user]);
    },
  };
  const client = new pg.Client(config);
  // Whoever uses the connection hears of its errors through their query.
  client.on("error", () => {});
  client.connection.once("authenticationSASL", ({ mechanisms }: { mechanisms: string[] }) => {
    isBound = config.enableChannelBinding && mechanisms.includes("SCRAM-SHA-256-PLUS");
  });
  const giveUp = () => client.connection.stream.destroy(new ConnectTimeout("it does not answer."));
  const timer = setTimeout(giveUp, timeoutMs);
  try {
    await client.connect();
    checkBinding();
    if (mustTakeWrites && (await isReadOnly(client))) throw new Error("the server is read-only.");
    return client;
  } catch (error) {
    disconnect(client);
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

async function isReadOnly(client: pg.Client): Promise<boolean> {
  return (await client.query("SHOW transaction_read_only")).rows[0].transaction_read_only === "on";
}

/** A line of the password file is `host:port:database:user:password`, where `*` matches anything. */
function storedPassword(passfile: string | undefined, wanted: string[]): string {
  const path = passfile ?? join(homedir(), ".pgpass");
  for (const line of existsSync(path) ? readFileSync(path, "utf8").split(/\r?\n/) : []) {
    const fields = line.match(/(?:\\.|[^:\\])+/g)?.map((field) => field.replace(/\\(.)/g, "$1")) ?? [];
    if (fields[4] && wanted.every((value, index) => fields[index] === "*" || fields[index] === value)) return fields[4];
  }
  throw new Error("the server asks for a password, and none is given.");
}
