import type { RequestHandler } from "express";
import type { EntityManager } from "typeorm";
import type { Game } from "../engine/game.ts";
import { readCharacter } from "../storage/characters.ts";
import { storeGift } from "../storage/deliveries/gifts.ts";
import type { UserDatabase } from "../storage/user/database.ts";

/** What a user's routes and hooks are given. Called inside a transaction, each of these joins it. */
export interface ServerTools {
  database: Pick<UserDatabase, "transaction" | "query">;
  characters: {
    /** The character as it was last stored. Nothing before the player's first save in that game. */
    read<Character = unknown>(playerId: string, game: string): Promise<Character | undefined>;
  };
  gifts: {
    /** Stores JSON for the game's `receive`, which gets it exactly once. */
    send(playerId: string, game: string, gift: unknown, manager?: EntityManager): Promise<void>;
  };
}

declare global {
  namespace Express {
    interface Request {
      /** Set behind `signedIn`. */
      player: { id: string; name: string };
      /** The body as it was sent, for checking a signature. */
      rawBody?: Buffer;
    }
  }
}

export interface RouteTools extends ServerTools {
  /** Refuses a request without a valid token, and sets `request.player`. */
  signedIn: RequestHandler<Record<string, string>>;
}

export function createTools(database: UserDatabase, games: ReadonlyMap<string, Game>): ServerTools {
  return {
    database,
    characters: {
      async read<Character>(playerId: string, game: string) {
        if (!games.has(game)) throw new Error(`This server has no game "${game}".`);
        return (await database.join((manager) => readCharacter(manager, game, playerId))) as Character | undefined;
      },
    },
    gifts: {
      async send(playerId, game, gift, manager) {
        if (!games.get(game)?.receive) throw new Error(`This server has no game "${game}" with a receive function.`);
        const store = (manager: EntityManager) => storeGift(manager, playerId, game, gift);
        await (manager ? store(manager) : database.join(store));
      },
    },
  };
}
