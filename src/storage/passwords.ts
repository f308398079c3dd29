import { availableParallelism } from "node:os";
import { Hash } from "@colyseus/auth";
import { Refused } from "../protocol/refusals.ts";

/** Well formed, so that checking it takes as long as a real one and an unknown email cannot be told by the wait. */
const NO_ACCOUNT_HASH = `scrypt$${"0".repeat(32)}$${"0".repeat(128)}`;
/** Hashes share Node's four worker threads with SQLite, files and DNS, and the cores with the matches. */
const MAX_RUNNING_HASHES = availableParallelism() > 2 ? 2 : 1;
/** More than the limits let one address send in a minute. */
export const MAX_WAITING_HASHES = 250;

const waiting: (() => void)[] = [];
let running = 0;

/** Keyboards differ in how they compose accents and Korean, so a password is normalised first. */
export function hashPassword(password: string): Promise<string> {
  return inTurn(() => Hash.make(password.normalize("NFKC")));
}

export function isPassword(password: string, hash: string | null | undefined): Promise<boolean> {
  return inTurn(() => Hash.verify(password.normalize("NFKC"), hash ?? NO_ACCOUNT_HASH));
}

async function inTurn<T>(hash: () => Promise<T>): Promise<T> {
  if (waiting.length >= MAX_WAITING_HASHES) throw new Refused("server-busy", "Too many people are signing in now.");
  if (running < MAX_RUNNING_HASHES) running++;
  else await new Promise<void>((resolve) => waiting.push(resolve));
  try {
    return await hash();
  } finally {
    const next = waiting.shift();
    if (next) next();
    else running--;
  }
}
