import { EntitySchema } from "typeorm";
import { epochMs, integer, key, text } from "../columns.ts";

/** Who a player is to a provider. Its key is what keeps one identity from being two players. */
export interface IdentityRow {
  provider: string;
  subject: string;
  playerId: string;
  createdAt: number;
}

/** A link that was mailed. */
export interface PasswordResetRow {
  secretHash: string;
  playerId: string;
  /** The player's when it was mailed. A new password raises that, and so ends every link. */
  tokenVersion: number;
  expiresAt: number;
}

export const Identities = new EntitySchema<IdentityRow>({
  name: "duskhold_identities",
  columns: { provider: key, subject: key, playerId: text, createdAt: epochMs },
  indices: [{ name: "duskhold_identities_by_player", columns: ["playerId"] }],
});

export const PasswordResets = new EntitySchema<PasswordResetRow>({
  name: "duskhold_password_resets",
  columns: { secretHash: key, playerId: text, tokenVersion: integer, expiresAt: epochMs },
  indices: [{ name: "duskhold_password_resets_by_player", columns: ["playerId"] }],
});
