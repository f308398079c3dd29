import { randomBytes } from "node:crypto";
import type { CharacterRow } from "./entities.ts";

/**
 * A claim is one visit's right to save a character. Its id is a random name, followed by the claims before it and the
 * version that each had stored when it ended: `name earlier:12 earliest:7`. So a save that arrives late can still be
 * told from one that arrives twice.
 */
const REMEMBERED_CLAIMS = 16;

export function nextClaimId(row: CharacterRow | null): string {
  const name = randomBytes(9).toString("base64url");
  if (!row) return name;
  const [last, ...earlier] = row.claimId.split(" ");
  return [name, `${last}:${row.version}`, ...earlier.slice(0, REMEMBERED_CLAIMS - 1)].join(" ");
}

export function claimName(claimId: string): string {
  return claimId.replace(/ .*/, "");
}

/** The newest version that this claim is known to have stored. */
export function storedVersion(row: CharacterRow, claim: string): number {
  const [present, ...earlier] = row.claimId.split(" ");
  if (present === claim) return row.version;
  if (earlier.length === 0) return row.claimedVersion;
  return Number(earlier.find((entry) => entry.startsWith(`${claim}:`))?.slice(claim.length + 1) ?? 0);
}
