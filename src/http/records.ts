import { Router } from "express";
import { z } from "zod";
import { findMatch, matchesOf } from "../storage/history.ts";
import { leaderboard, standingsOf } from "../storage/leaderboards.ts";
import type { PageRequest, Position } from "../storage/paging.ts";
import { findPlayer } from "../storage/players.ts";
import type { HttpContext } from "./context.ts";
import { found, parsed } from "./errors.ts";

const ID = /^[\w-]{1,64}$/;
const CURSOR = /^(-?\d{1,15})\.([\w-]{1,64})$/;
const PAGE = z.object({
  limit: z.coerce.number().int().min(1).max(100).default(20),
  cursor: z.string().regex(CURSOR, "not the `next` of an earlier page").or(z.literal("")).optional(),
});

function pageRequest(query: unknown): PageRequest {
  const { limit, cursor = "" } = parsed(PAGE, query);
  const [, value, id] = CURSOR.exec(cursor) ?? [];
  return { limit, after: id ? [Number(value), id] : undefined };
}

function cursorOf(position: Position | undefined): string | null {
  return position?.join(".") ?? null;
}

/** What has been played, and by whom. */
export function recordRoutes({ database, games }: HttpContext): Router {
  const router = Router();
  router.param("id", (_request, _response, next, id: string) => {
    found(ID.exec(id));
    next();
  });

  router.get("/api/matches/:id", async (request, response) => {
    response.json(found(await findMatch(database, request.params.id)));
  });

  router.get("/api/players/:id", async (request, response) => {
    const { id, name, rating, createdAt } = found(await findPlayer(database, request.params.id));
    const standings = await standingsOf(database, id);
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
