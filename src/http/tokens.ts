import { JWT } from "@colyseus/auth";
import type { Request } from "express";
import { Refused } from "../protocol/refusals.ts";
import type { Database } from "../storage/database.ts";
import type { PlayerRow } from "../storage/entities.ts";
import { findPlayer } from "../storage/players.ts";

/** The SDKs put the token in the WebSocket's address, where proxies log it, so it must not last for ever. */
const LIFETIME = "7d";

interface Claims {
  id?: unknown;
  version?: unknown;
}

/** A token names a player and nothing more; all else is read from the database. */
export class Tokens {
  constructor(
    secret: string,
    private readonly database: Database,
  ) {
    JWT.settings.secret = secret;
  }

  sign(player: PlayerRow): Promise<string> {
    return JWT.sign({ id: player.id, version: player.tokenVersion }, { expiresIn: LIFETIME });
  }

  async playerOf(request: Request): Promise<PlayerRow> {
    const token = /^Bearer (\S+)$/i.exec(request.headers.authorization ?? "")?.[1];
    const claims: Claims = token ? await JWT.verify<Claims>(token).catch(() => ({})) : {};
    const player = typeof claims.id === "string" ? await findPlayer(this.database, claims.id) : null;
    if (!player || player.tokenVersion !== claims.version) throw new Refused("not-signed-in");
    return player;
  }
}
