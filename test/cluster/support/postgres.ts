import { chownSync } from "node:fs";
import pg from "pg";
import { launch, printed, type Running, run } from "../../support/launch.ts";
import { scratchDir } from "../../support/scratch.ts";
import { freePorts } from "./ports.ts";
import { program } from "./programs.ts";

const NOBODY = 65534;

/** A PostgreSQL of the test's own. It refuses to run as root, so root runs it as nobody. */
export async function startPostgres() {
  const [folder, port] = [scratchDir(), await freePorts()];
  const isRoot = process.getuid?.() === 0;
  const options = { cwd: folder, ...(isRoot && { uid: NOBODY, gid: NOBODY }) };
  if (isRoot) chownSync(folder, NOBODY, NOBODY);
  await run(program("initdb"), ["-D", folder, "-U", "duskhold", "--auth=trust", "-E", "UTF8", "--no-sync"], options);
  const urlOf = (name: string) => `postgres://duskhold@127.0.0.1:${port}/${name}`;
  let server: Running;
  let databases = 0;

  const postgres = {
    async start() {
      server = launch(
        program("postgres"),
        ["-D", folder, "-h", "127.0.0.1", "-p", String(port), "-k", ""],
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

export async function query(url: string, text: string): Promise<any[]> {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}
