import { setTimeout as sleep } from "node:timers/promises";
import { createRemoteJWKSet, customFetch, errors, type JWTVerifyGetKey, jwtVerify } from "jose";
import type { Logger } from "pino";
import { Refused } from "../../protocol/refusals.ts";
import type { IssuerSettings, Provider } from "./options.ts";

/** Public keys only: with `HS256`, anyone could sign with the published key as the secret. */
const ALGORITHMS = ["RS", "PS", "ES"].flatMap((kind) => [256, 384, 512].map((bits) => kind + bits));
const CLOCK_TOLERANCE_SECONDS = 5;
const FETCH_TIMEOUT_MS = 4000;
const FETCH_GAP_MS = 1000;

/** Accepts the tokens that an issuer has signed with a key of its JWKS. */
export function jwtProvider({ jwksUrl, issuers, audiences }: IssuerSettings, log: Logger): Provider {
  const keyOf = keysAt(new URL(jwksUrl), log);
  const checks = {
    algorithms: [...ALGORITHMS, "EdDSA", "Ed25519"],
    issuer: issuers,
    audience: audiences,
    requiredClaims: ["exp"],
    clockTolerance: CLOCK_TOLERANCE_SECONDS,
  };
  return async (token) => {
    const { payload } = await jwtVerify(token, keyOf, checks).catch((error) => {
      throw error instanceof errors.JOSEError
        ? new Refused("bad-token", `The token is refused: ${error.message}.`)
        : error;
    });
    const { iss = "", sub, name } = payload;
    if (typeof sub !== "string" || !sub) return undefined;
    // A subject is unique only within its issuer. Google writes its own name with and without the scheme.
    return { subject: `${iss.replace(/^https:\/\//, "")} ${sub}`, name: typeof name === "string" ? name : undefined };
  };
}

function keysAt(url: URL, log: Logger): JWTVerifyGetKey {
  let nextFetchAtMs = 0;
  // jose's own cooldown would refuse a new key until it is over. Here such tokens wait, and share the next fetch.
  const keyOf = createRemoteJWKSet(url, {
    cooldownDuration: 0,
    timeoutDuration: FETCH_TIMEOUT_MS,
    async [customFetch](address, options) {
      await sleep(Math.max(0, nextFetchAtMs - performance.now()));
      nextFetchAtMs = performance.now() + FETCH_GAP_MS;
      return fetch(address, options);
    },
  });
  return (header, token) =>
    keyOf(header, token).catch((error) => {
      if (error instanceof errors.JWKSNoMatchingKey || error instanceof errors.JWKSMultipleMatchingKeys) throw error;
      log.warn({ cause: String(error.cause ?? error) }, "the keys at AUTH_JWKS_URL cannot be read");
      throw new Refused("provider-unavailable");
    });
}
