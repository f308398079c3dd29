import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";

const DEBIAN_POSTGRES = "/usr/lib/postgresql";
const PACKAGES: Record<string, string> = { initdb: "postgresql", postgres: "postgresql", script: "bsdutils" };

/** The path of a program, also in the folders that Debian leaves off a user's PATH. */
export function program(name: string): string {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
  const folders = [
    ...versions.map((version) => join(DEBIAN_POSTGRES, version, "bin")),
    ...(process.env.PATH ?? "").split(delimiter),
    "/usr/sbin",
  ];
  const path = folders.map((folder) => join(folder, name)).find(existsSync);
  if (path) return path;
  throw new Error(`The cluster tests need ${name}. On Debian: sudo apt-get install ${PACKAGES[name] ?? name}`);
}
