import { appendFileSync, chmodSync, copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { characterTests } from "../storage/characters.suite.ts";
import { open, sql } from "../storage/records.ts";
import { run } from "../support/launch.ts";
import { runCli } from "../support/process.ts";
import { scratchDir } from "../support/scratch.ts";
import { query, startPgBouncer, startPostgres } from "./support/postgres.ts";
import { program } from "./support/programs.ts";

const HBA = `local all all trust
host all duskhold 127.0.0.1/32 trust
hostssl all tls_only 127.0.0.1/32 trust
hostnossl all plain_only 127.0.0.1/32 trust
hostssl all holder 127.0.0.1/32 cert
host all ann 127.0.0.1/32 scram-sha-256
`;
const USES_TLS = "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()";
const files = scratchDir();
let secure: Awaited<ReturnType<typeof startPostgres>>;
let plain: typeof secure;

beforeAll(async () => {
  vi.stubEnv("HOME", files);
  plain = await startPostgres();
  secure = await startPostgres(async (options) => {
    for (const [name, subject] of Object.entries({ server: "127.0.0.1", holder: "holder" })) {
      const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=${subject}`;
      await run("openssl", `${request} -keyout ${name}.key -out ${name}.crt`.split(" "), options);
    }
    for (const name of ["server.crt", "holder.crt", "holder.key"])
      copyFileSync(join(options.cwd, name), join(files, name));
    writeFileSync(join(options.cwd, "pg_hba.conf"), HBA);
    appendFileSync(join(options.cwd, "postgresql.conf"), "ssl = on\nssl_ca_file = 'holder.crt'\n");
  });
  const url = await secure.createDatabase();
  for (const role of ["tls_only", "plain_only", "holder", "ann"]) {
    await query(url, `CREATE ROLE ${role} LOGIN SUPERUSER PASSWORD 'a+b:c@d'`);
  }
  writeFileSync(join(files, "passwords"), "other:*:*:*:wrong\n127.0.0.1:*:*:ann:a+b\\:c@d\n");
  chmodSync(join(files, "passwords"), 0o600);
});
afterAll(() => void vi.unstubAllEnvs());

const filledIn = (address: string) =>
  `postgres://${address}`
    .replace("SECURE", `127.0.0.1:${secure.port}/postgres`)
    .replace("PLAIN", `127.0.0.1:${plain.port}/postgres`)
    .replace("SOCKETS", secure.folder)
    .replace("PORT", String(secure.port))
    .replaceAll("FILES", files);

it.each([
  ["duskhold@SECURE", "tls"],
  ["duskhold@PLAIN", "plain"],
  ["duskhold@SECURE?sslmode=disable", "plain"],
  ["duskhold@SECURE?sslmode=allow", "plain"],
  ["tls_only@SECURE?sslmode=allow", "tls"],
  ["plain_only@SECURE?sslmode=prefer", "plain"],
  ["duskhold@PLAIN?sslmode=prefer", "plain"],
  ["duskhold@SECURE?sslmode=require", "tls"],
  ["duskhold@SECURE?ssl=true", "tls"],
  ["duskhold@PLAIN?sslmode=require", /does not support SSL/],
  ["duskhold@SECURE?sslmode=require&sslrootcert=FILES/holder.crt", /certificate/],
  ["duskhold@SECURE?sslmode=verify-ca", /needs sslrootcert/],
  ["duskhold@SECURE?sslmode=verify-ca&sslrootcert=FILES/holder.crt", /certificate/],
  ["duskhold@SECURE?sslmode=verify-ca&sslrootcert=FILES/server.crt&host=db.test&hostaddr=127.0.0.1", "tls"],
  ["duskhold@SECURE?sslmode=verify-full&sslrootcert=FILES/server.crt&host=db.test&hostaddr=127.0.0.1", /db\.test/],
  ["duskhold@SECURE?sslmode=verify-full&sslrootcert=FILES/server.crt", "tls"],
  ["duskhold@SECURE?sslmode=verify-full&sslrootcert=FILES/missing.crt", /needs sslrootcert/],
  ["duskhold@SECURE?sslmode=verify-full", /certificate/],
  ["holder@SECURE?sslcert=FILES/holder.crt&sslkey=FILES/holder.key", "tls"],
  ["holder@SECURE", /client certificate/],
  ["ann:a+b%3Ac%40d@SECURE?channel_binding=require", "tls"],
  ["ann:a+b%3Ac%40d@SECURE?channel_binding=require&sslmode=disable", /channel binding/],
  ["SECURE?user=ann&password=a+b:c%40d&connect_timeout=10&keepalives=1", "tls"],
  ["ann@SECURE?passfile=FILES/passwords", "tls"],
  ["ann@SECURE", /asks for a password/],
  ["ann:hunter2@SECURE", /password authentication failed/],
  ["duskhold@/postgres?host=SOCKETS&port=PORT&sslmode=require", "plain"],
  ["duskhold@SECURE?sslmode=verify_full", /sslmode must be one of/],
  ["duskhold@SECURE?sslmod=require", /"sslmod" is not supported/],
])("agrees with psql on %s", async (address, expected) => {
  const databaseUrl = filledIn(address);
  const psql = await run(program("psql"), ["-wXAtc", USES_TLS, databaseUrl], { env: { HOME: files } }).catch(() => "");
  const opening = open({ dataDir: files, databaseUrl });
  if (typeof expected === "string") expect(await sql(await opening, USES_TLS)).toEqual([{ ssl: expected === "tls" }]);
  else await expect(opening).rejects.toThrow(expected);
  expect(psql).toBe({ tls: "t\n", plain: "f\n" }[String(expected)] ?? "");
});

it("stops with one line at a certificate that it cannot trust", async () => {
  const DATABASE_URL = filledIn("ann:hunter2@SECURE?sslmode=require&sslrootcert=FILES/holder.crt");
  const cli = runCli(["serve"], { PORT: "0", DATABASE_URL });
  expect(await cli.exited).toBe(1);
  expect(cli.output()).toMatch(/^[^\n]*DATABASE_URL[^\n]*certificate[^\n]*\n$/);
  expect(cli.output()).not.toContain("hunter2");
});

describe.each(["session", "transaction"])("through a default PgBouncer in %s mode", (mode) => {
  characterTests(async () => ({
    dataDir: files,
    databaseUrl: await startPgBouncer(await plain.createDatabase(), mode),
  }));
});
