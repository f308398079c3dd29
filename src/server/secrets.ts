import { randomBytes } from "node:crypto";
import { existsSync, linkSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** A secret that is made once and kept in the data folder, readable by its owner alone. */
export function storedSecret(dataDir: string, name: string, bytes: number): string {
  const path = join(dataDir, name);
  if (!existsSync(path)) {
    // A link appears whole or not at all, and only once, so processes that start together agree.
    const draft = `${path}.${process.pid}`;
    writeFileSync(draft, `${randomBytes(bytes).toString("base64url")}\n`, { mode: 0o600, flush: true });
    try {
      linkSync(draft, path);
    } catch (error) {
      if (!existsSync(path)) throw error;
    } finally {
      rmSync(draft);
    }
  }
  const secret = readFileSync(path, "utf8").trim();
  if (!secret) throw new Error(`${path} is empty. Delete it to have a new secret made.`);
  return secret;
}
