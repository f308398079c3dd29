import { Router } from "express";
import { planOf } from "../engine/space/map.ts";
import { traitsOf } from "../engine/traits.ts";
import type { HttpContext } from "./context.ts";
import { found } from "./errors.ts";

/** What the server plays with: games, their tables, and maps. */
export function catalogueRoutes({ games, maps }: HttpContext): Router {
  const router = Router();
  const plans = new Map(Array.from(maps, ([id, map]) => [id, planOf(map)]));

  router.get("/api/games", (_request, response) => {
    const list = Array.from(games.values(), (game) => {
      const { name, seats, starts, defaultMap, leaderboard = "best", watchDelaySeconds } = game;
      return { name, seats, starts, defaultMap, leaderboard, watchDelaySeconds, traits: traitsOf(game) };
    });
    response.json({ games: list });
  });

  router.get("/api/content/:game", (request, response) => {
    response.json(found(games.get(request.params.game)).content ?? {});
  });

  router.get("/api/maps", (_request, response) => {
    response.json({ maps: Array.from(plans.values(), ({ id, width, height }) => ({ id, width, height })) });
  });

  router.get("/api/maps/:id", (request, response) => {
    response.json(found(plans.get(request.params.id)));
  });

  return router;
}
