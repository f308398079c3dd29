import { Hash } from "@colyseus/auth";

/** Well formed, so that checking it takes as long as a real one and an unknown email cannot be told by the wait. */
const NO_ACCOUNT_HASH = `scrypt$${"0".repeat(32)}$${"0".repeat(128)}`;

/** Keyboards differ in how they compose accents and Korean, so a password is normalised first. */
export function hashPassword(password: string): Promise<string> {
  return Hash.make(password.normalize("NFKC"));
}

export function isPassword(password: string, hash: string | null | undefined): Promise<boolean> {
  return Hash.verify(password.normalize("NFKC"), hash ?? NO_ACCOUNT_HASH);
}
