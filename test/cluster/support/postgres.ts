import { chownSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";
import { launch, printed, type Running, run } from "../../support/launch.ts";
import { scratchDir } from "../../support/scratch.ts";
import { freePorts } from "./ports.ts";
import { program } from "./programs.ts";

const NOBODY = 65534;

/** How to run a program in a new folder. PostgreSQL and PgBouncer refuse to run as root, so root runs them as nobody. */
function unprivileged() {
  const cwd = scratchDir();
  const isRoot = process.getuid?.() === 0;
  if (isRoot) chownSync(cwd, NOBODY, NOBODY);
  return { cwd, ...(isRoot && { uid: NOBODY, gid: NOBODY }) };
}

/** A PostgreSQL of the test's own. `prepare` may change its data folder, and runs programs there with the options. */
export async function startPostgres(prepare?: (options: { cwd: string }) => Promise<void>) {
  const [options, port] = [unprivileged(), await freePorts()];
  const folder = options.cwd;
  await run(program("initdb"), ["-D", folder, "-U", "duskhold", "--auth=trust", "-E", "UTF8", "--no-sync"], options);
  await prepare?.(options);
  const urlOf = (name: string) => `postgres://duskhold@127.0.0.1:${port}/${name}`;
  let server: Running;
  let databases = 0;

  const postgres = {
    folder,
    port,
    async start() {
      server = launch(
        program("postgres"),
        ["-D", folder, "-h", "127.0.0.1", "-p", String(port), "-k", folder],
        options,
        "SIGQUIT",
      );
      await printed(server, /ready to accept connections/);
    },
    /** As in a crash: connections break in mid-transaction, and the next start recovers from the log. */
    stop: () => server.end(),
    /** The address of a new, empty database. */
    async createDatabase(): Promise<string> {
      const name = `test_${++databases}`;
      await query(urlOf("postgres"), `CREATE DATABASE ${name}`);
      return urlOf(name);
    },
  };
  await postgres.start();
  return postgres;
}

/** A PgBouncer with default settings in front of one database, and the address of that database through it. */
export async function startPgBouncer(databaseUrl: string, poolMode: string): Promise<string> {
  const [options, url] = [unprivileged(), new URL(databaseUrl)];
  const target = `* = host=127.0.0.1 port=${url.port}`;
  url.port = String(await freePorts());
  const settings = [
    `listen_addr = 127.0.0.1`,
    `listen_port = ${url.port}`,
    "unix_socket_dir =",
    `pool_mode = ${poolMode}`,
  ];
  const lines = ["[databases]", target, "[pgbouncer]", ...settings, "auth_type = trust", "auth_file = users.txt"];
  writeFileSync(join(options.cwd, "pgbouncer.ini"), `${lines.join("\n")}\n`);
  writeFileSync(join(options.cwd, "users.txt"), '"duskhold" ""\n');
  await printed(launch(program("pgbouncer"), ["pgbouncer.ini"], options), /process up/);
  return url.href;
}

export async function query(url: string, text: string): Promise<any[]> {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}
