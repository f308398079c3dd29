import { Router } from "express";
import type { EntityManager } from "typeorm";
import { z } from "zod";
import type { OrderRow } from "../../storage/moderation/entities.ts";
import { isInForce, issueOrder, liftOrder, sanctionsOf } from "../../storage/moderation/orders.ts";
import { reportedPlayers, reportsAbout, resolveReports } from "../../storage/moderation/reports.ts";
import { isoTime } from "../../storage/records/paging.ts";
import type { HttpContext } from "../context.ts";
import { parsed } from "../errors.ts";
import { cursorOf, ID, pageRequest, requireId } from "../records.ts";
import { actOnPlayer, UNTIL, WORDS } from "./action.ts";

/** Strict, since a misspelt `until` would otherwise mean for good. */
const SANCTION = z.strictObject({ reason: WORDS, until: UNTIL });
const RESOLUTION = z.strictObject({ resolution: WORDS, reportId: z.string().regex(ID).optional() });

export interface Sanction extends Pick<OrderRow, "id" | "kind"> {
  reason: string;
  createdAt: string;
  until: string | null;
  liftedAt: string | null;
  inForce: boolean;
}

export async function sanctionsFor(manager: EntityManager, playerId: string): Promise<Sanction[]> {
  return (await sanctionsOf(manager, playerId)).map(asSanction);
}

/** Bans, mutes, and the reports that lead to them. */
export function sanctionRoutes(context: HttpContext): Router {
  const { database } = context;
  const router = Router().param("id", requireId);

  for (const kind of ["ban", "mute"] as const) {
    router.post(`/admin/api/players/:id/${kind}`, async (request, response) => {
      const { reason, until } = parsed(SANCTION, request.body);
      const answer = await actOnPlayer(context, request, async (manager, { id: playerId }) => {
        const order = await issueOrder(manager, { kind, playerId, text: reason, until });
        return { action: kind, details: { reason, until: isoTime(until) }, answer: asSanction(order) };
      });
      response.json(answer);
    });

    router.delete(`/admin/api/players/:id/${kind}`, async (request, response) => {
      const answer = await actOnPlayer(context, request, async (manager, { id: playerId }) => {
        const details = { lifted: await liftOrder(manager, { kind, playerId }) };
        return { action: `lift-${kind}`, details, answer: details };
      });
      response.json(answer);
    });
  }

  router.get("/admin/api/reports", async (_request, response) => {
    response.json({ players: await database.run(reportedPlayers) });
  });

  router.get("/admin/api/players/:id/reports", async (request, response) => {
    const page = pageRequest(request.query);
    const { items, next } = await database.run((manager) => reportsAbout(manager, request.params.id, page));
    response.json({ reports: items, next: cursorOf(next) });
  });

  router.post("/admin/api/players/:id/reports/resolve", async (request, response) => {
    const { resolution, reportId } = parsed(RESOLUTION, request.body);
    const answer = await actOnPlayer(context, request, async (manager, { id: playerId }) => {
      const resolved = await resolveReports(manager, { playerId, ...(reportId && { id: reportId }) }, resolution);
      return { action: "resolve-reports", details: { resolution, resolved }, answer: { resolved } };
    });
    response.json(answer);
  });

  return router;
}

function asSanction(order: OrderRow): Sanction {
  const { id, kind, text, createdAt, until, liftedAt } = order;
  const times = { createdAt: isoTime(createdAt), until: isoTime(until), liftedAt: isoTime(liftedAt) };
  return { id, kind, reason: text, ...times, inForce: isInForce(order) };
}
