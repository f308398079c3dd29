import { Router } from "express";
import type { Board } from "../moderation/board.ts";
import { Refused } from "../protocol/refusals.ts";
import { block, blockedBy, unblock } from "../storage/moderation/blocks.ts";
import { isoTime } from "../storage/records/paging.ts";
import type { HttpContext } from "./context.ts";
import { requireId } from "./records.ts";

export interface Status {
  maintenance: boolean;
  announcement: { id: string; text: string; until: string | null } | null;
}

export function statusOf(board: Board): Status {
  const order = board.inForce("announcement");
  const announcement = order ? { id: order.id, text: order.text, until: isoTime(order.until) } : null;
  return { maintenance: board.isInMaintenance, announcement };
}

/** A player's blocks, and what the operator tells everyone. */
export function safetyRoutes({ database, board, tokens, limits }: HttpContext): Router {
  const router = Router().param("id", requireId);

  router.get("/api/status", (_request, response) => {
    response.json(statusOf(board));
  });

  router.get("/api/me/blocks", async (request, response) => {
    const { id } = await tokens.playerOf(request);
    response.set("Cache-Control", "no-store").json({ blocks: await database.run((manager) => blockedBy(manager, id)) });
  });

  router.put("/api/me/blocks/:id", async (request, response) => {
    const { id } = await tokens.playerOf(request);
    await limits.player.change.spend(id);
    if (id === request.params.id) throw new Refused("bad-request", "You cannot block yourself.");
    const refusal = await database.transaction((manager) => block(manager, id, request.params.id));
    if (refusal) throw new Refused(refusal);
    await board.look();
    response.json({});
  });

  router.delete("/api/me/blocks/:id", async (request, response) => {
    const { id } = await tokens.playerOf(request);
    await limits.player.change.spend(id);
    await database.transaction((manager) => unblock(manager, id, request.params.id));
    await board.look();
    response.json({});
  });

  return router;
}
