import { existsSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import dotenv from "dotenv";
import proxyAddress from "proxy-addr";
import { z } from "zod";
import type { AuthSettings } from "../http/auth/options.ts";
import type { Environment } from "./colyseus-env.ts";

export interface Settings extends AuthSettings {
  port: number;
  host: string;
  dataDir: string;
  mapsDir?: string;
  monitorPassword?: string;
  jwtSecret?: string;
  databaseUrl?: string;
  redisUrl?: string;
  publicAddress?: string;
  trustProxy: boolean | number | string[];
  allowedOrigins?: string[];
  rateLimits: boolean;
  overloadGuard: boolean;
  /** How many pm2 starts. */
  processes: number;
  drainSeconds: number;
  replayStoreBytes: number;
  logLevel: string;
}

/** In `PUBLIC_ADDRESS`, it stands for the port of each process. */
export const PORT_PLACEHOLDER = "{port}";

const MAX_PORT = 65535;
const MIN_SECRET_LENGTH = 16;

const whole = (max: number) => z.string().regex(/^\d+$/).transform(Number).pipe(z.number().max(max));
const list = z.string().transform((text) => text.split(/[\s,]+/).filter(Boolean));
const names = list.pipe(z.array(z.string()).min(1));
const webAddress = z.url({ protocol: /^https?$/ });
const origin = webAddress.transform((url) => new URL(url).origin);
const proxies = list.refine((addresses) => {
  try {
    return Boolean(proxyAddress.compile(addresses));
  } catch {
    return false;
  }
});
/** "On" is one proxy. Trusting the whole chain would let a client name its own address. */
const trustProxy = z.union([whole(9), z.stringbool().transform((isOn) => (isOn ? 1 : false)), proxies]);

/** Reads the environment over a `.env` in the working directory. */
export function loadSettings(environment: Environment = process.env): Settings {
  // Node 20's own `parseEnv` silently drops the setting after a line of spaces or an indented comment.
  const file = existsSync(".env") ? dotenv.parse(readFileSync(".env")) : {};
  const given = Object.entries(environment).filter(([, value]) => value !== undefined);
  return parseSettings({ ...file, ...Object.fromEntries(given) });
}

/** A bad value throws one line that names the setting. The value is left out, as it may be a secret. */
export function parseSettings(environment: Environment): Settings {
  const read = <T>(name: string, schema: z.ZodType<T>, expected: string): T | undefined => {
    const text = environment[name]?.trim();
    if (!text) return undefined;
    const result = schema.safeParse(text);
    if (!result.success) throw new Error(`${name} must be ${expected}.`);
    return result.data;
  };
  const text = (name: string): string | undefined => read(name, z.string(), "text");
  const needed = <T>(name: string, by: string, schema: z.ZodType<T>, expected: string): T => {
    const value = read(name, schema, expected);
    if (value === undefined) throw new Error(`${name} is required with ${by}.`);
    return value;
  };

  const instance = read("NODE_APP_INSTANCE", whole(MAX_PORT), "a whole number") ?? 0;
  const mapsDir = text("MAPS_DIR");
  const redisUrl = read("REDIS_URL", z.url({ protocol: /^rediss?$/ }), "a redis:// address");
  const issuerSetting = ["AUTH_JWKS_URL", "AUTH_ISSUER", "AUTH_AUDIENCE"].find(text);
  const smtpUrl = read("SMTP_URL", z.url({ protocol: /^smtps?$/, hostname: /./ }), "an smtp:// or smtps:// address");
  const settings: Settings = {
    port: (read("PORT", whole(MAX_PORT - instance), `a whole number from 0 to ${MAX_PORT}`) ?? 2567) + instance,
    host: read("HOST", z.union([z.ipv4(), z.ipv6(), z.hostname()]), "an IP address or a host name") ?? "127.0.0.1",
    dataDir: resolve(text("DATA_DIR") ?? "data"),
    mapsDir: mapsDir && resolve(mapsDir),
    monitorPassword: text("MONITOR_PASSWORD"),
    jwtSecret: read("JWT_SECRET", z.string().min(MIN_SECRET_LENGTH), `at least ${MIN_SECRET_LENGTH} characters`),
    databaseUrl: read("DATABASE_URL", z.string().regex(/^postgres(ql)?:\/\//), "a postgres:// address"),
    redisUrl,
    publicAddress: read(
      "PUBLIC_ADDRESS",
      z.string().regex(/^(?!.*:\/\/)\S+$/),
      "a host, port and path without a scheme",
    ),
    trustProxy: read("TRUST_PROXY", trustProxy, "on, off, a number of proxies or a list of their addresses") ?? false,
    allowedOrigins: read(
      "ALLOWED_ORIGINS",
      list.pipe(z.array(origin)),
      "a list of origins such as https://example.com",
    ),
    rateLimits: read("RATE_LIMITS", z.stringbool(), "on or off") ?? true,
    overloadGuard: read("OVERLOAD_GUARD", z.stringbool(), "on or off") ?? true,
    processes:
      read("PROCESSES", whole(256).pipe(z.number().min(1)), "a whole number from 1 to 256") ??
      (redisUrl ? availableParallelism() : 1),
    drainSeconds: read("DRAIN_SECONDS", whole(86_400), "a whole number of seconds, at most 86400") ?? 1260,
    replayStoreBytes: (read("REPLAY_STORE_MB", whole(2 ** 30), "a whole number of megabytes") ?? 2048) * 2 ** 20,
    logLevel:
      read("LOG_LEVEL", z.enum(["debug", "info", "warn", "error", "silent"]), "debug, info, warn, error or silent") ??
      "info",
  };
  if (issuerSetting) {
    settings.issuer = {
      jwksUrl: needed("AUTH_JWKS_URL", issuerSetting, webAddress, "an https:// address"),
      issuers: needed("AUTH_ISSUER", issuerSetting, names, "the iss of the tokens, or a list"),
      audiences: needed("AUTH_AUDIENCE", issuerSetting, names, "the aud of the tokens, or a list"),
    };
  }
  if (smtpUrl) {
    settings.mail = {
      smtpUrl,
      from: needed("MAIL_FROM", "SMTP_URL", z.string().includes("@"), "an email address, or Name <address>"),
      siteUrl: needed("SITE_URL", "SMTP_URL", webAddress, "the site's address, such as https://game.example.com"),
    };
  }
  if (settings.redisUrl && !settings.jwtSecret) {
    throw new Error("JWT_SECRET is required with REDIS_URL, so that every process accepts the same tokens.");
  }
  if ((instance > 0 || settings.processes > 1) && !settings.redisUrl) {
    throw new Error("REDIS_URL is required for several processes: without it they cannot share rooms and seats.");
  }
  return settings;
}
