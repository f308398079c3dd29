import { type RequestParamHandler, Router } from "express";
import { z } from "zod";
import { Refused } from "../protocol/refusals.ts";
import type { PlayerRow } from "../storage/entities.ts";
import { findPlayer } from "../storage/players.ts";
import { findMatch, matchesOf } from "../storage/records/history.ts";
import { leaderboard, standingsOf } from "../storage/records/leaderboards.ts";
import type { PageRequest, Position } from "../storage/records/paging.ts";
import { ratingOf } from "../storage/records/ratings.ts";
import type { HttpContext } from "./context.ts";
import { found, parsed } from "./errors.ts";

export const ID = /^[\w-]{1,64}$/;
const CURSOR = /^(-?\d{1,21}(?:\.\d{1,24})?(?:e-?\d{1,3})?)\.([\w-]{1,64})$/;
const NO_CURSOR = "not the `next` of an earlier page";
export const PAGE = z.object({
  limit: z.coerce.number().int().min(1).max(100).default(20),
  cursor: z.string().regex(CURSOR, NO_CURSOR).or(z.literal("")).optional(),
});

/** Anything else names nothing, and never reaches the database. */
export const requireId: RequestParamHandler = (_request, _response, next, id: string) => {
  found(ID.exec(id));
  next();
};

export function pageRequest(query: unknown): PageRequest {
  const { limit, cursor = "" } = parsed(PAGE, query);
  const [, value, id] = CURSOR.exec(cursor) ?? [];
  if (id && !Number.isFinite(Number(value))) throw new Refused("bad-request", `cursor: ${NO_CURSOR}`);
  return { limit, after: id ? [Number(value), id] : undefined };
}

export function cursorOf(position: Position | undefined): string | null {
  // In an address, the plus of an exponent would be read as a space.
  return position?.join(".").replace("+", "") ?? null;
}

/** What the API calls `rating`: that of tower defense, or on a server where that is not rated, of its first rated game. */
export async function mainRatingOf({ database, games }: HttpContext, player: PlayerRow): Promise<number> {
  const game = [games.get("tower_defense"), ...games.values()].find((game) => game?.leaderboard === "rating");
  return game ? ratingOf(database, player.id, game.name) : player.rating;
}

/** What has been played, and by whom. */
export function recordRoutes(context: HttpContext): Router {
  const { database, games, board } = context;
  const router = Router().param("id", requireId);

  router.get("/api/matches/:id", async (request, response) => {
    response.json(found(await findMatch(database, request.params.id)));
  });

  router.get("/api/players/:id", async (request, response) => {
    const player = found(await findPlayer(database, request.params.id));
    const { id, name, createdAt } = player;
    const rating = await mainRatingOf(context, player);
    const standings = board.inForce("ban", id) ? {} : await standingsOf(database, id);
    response.json({ id, name, rating, createdAt: new Date(createdAt).toISOString(), standings });
  });

  router.get("/api/players/:id/matches", async (request, response) => {
    const { id } = found(await findPlayer(database, request.params.id));
    const { items, next } = await matchesOf(database, id, pageRequest(request.query));
    response.json({ matches: items, next: cursorOf(next) });
  });

  router.get("/api/leaderboards/:game", async (request, response) => {
    const { name } = found(games.get(request.params.game));
    const { items, next } = await leaderboard(database, name, pageRequest(request.query));
    response.json({ entries: items, next: cursorOf(next) });
  });

  return router;
}
