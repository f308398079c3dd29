import { Router } from "express";
import { findMatch } from "../storage/history.ts";
import type { HttpContext } from "./context.ts";
import { found } from "./errors.ts";

/** What has been played. */
export function recordRoutes({ database }: HttpContext): Router {
  const router = Router();

  router.get("/api/matches/:id", async (request, response) => {
    response.json(found(await findMatch(database, request.params.id)));
  });

  return router;
}
