import { randomInt } from "node:crypto";
import { matchMaker } from "@colyseus/core";

/** No vowels, so no words; and nothing that is mistaken for something else (0 and O, 1 and L, 2 and Z, 5 and S, 8 and B). */
const ALPHABET = "CDFGHJKMNPQRTVWXY34679";
const LENGTH = 6;

export async function newInviteCode(): Promise<string> {
  for (;;) {
    const code = Array.from({ length: LENGTH }, () => ALPHABET[randomInt(ALPHABET.length)]).join("");
    if (!(await matchMaker.driver.has(code))) return code;
  }
}

/** A code as people type it: in any case, perhaps with spaces or a dash. */
export function asInviteCode(typed: string): string {
  return typed.replace(/[\s-]/g, "").toUpperCase();
}
