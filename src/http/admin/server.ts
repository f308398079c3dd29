import { Router } from "express";
import { z } from "zod";
import { SAMPLE_MS } from "../../moderation/sampler.ts";
import { auditLog } from "../../storage/moderation/audit.ts";
import type { SampleRow } from "../../storage/moderation/entities.ts";
import { lastHourOfSamples } from "../../storage/moderation/figures.ts";
import { issueOrder, liftOrder } from "../../storage/moderation/orders.ts";
import { isoTime } from "../../storage/records/paging.ts";
import type { HttpContext } from "../context.ts";
import { parsed } from "../errors.ts";
import { cursorOf, ID, pageRequest } from "../records.ts";
import { type Status, statusOf } from "../safety.ts";
import { act, UNTIL, WORDS } from "./action.ts";

const ANNOUNCEMENT = z.strictObject({ text: WORDS, until: UNTIL });
const ANNOUNCEMENT_MS = 600_000;
const SILENT_MS = 2.5 * SAMPLE_MS;

export type Sample = Omit<SampleRow, "processId" | "at"> & { at: string };

export interface Overview extends Status {
  processes: { id: string; running: boolean; samples: Sample[] }[];
  giftGames: string[];
}

/** The server as a whole: its figures, its switches, and what operators have done. */
export function serverRoutes(context: HttpContext): Router {
  const { database, board, sampler, games } = context;
  const router = Router();

  router.get("/admin/api/overview", async (_request, response) => {
    // This process's own figures matter most when the database is away.
    const stored = await database.run(lastHourOfSamples).catch(() => []);
    const processes = new Map<string, Overview["processes"][number]>();
    for (const { processId: id, at, ...figures } of [...stored, sampler.read()]) {
      const samples = processes.get(id)?.samples ?? [];
      samples.push({ at: isoTime(at), ...figures });
      processes.set(id, { id, running: Date.now() - at < SILENT_MS, samples });
    }
    const giftGames = [...games.values()].filter(({ receive }) => receive).map(({ name }) => name);
    response.json({ ...statusOf(board), processes: [...processes.values()], giftGames } satisfies Overview);
  });

  router.post("/admin/api/announcement", async (request, response) => {
    const { text, until: given } = parsed(ANNOUNCEMENT, request.body);
    const until = given ?? Date.now() + ANNOUNCEMENT_MS;
    await act(context, request, async (manager) => {
      await issueOrder(manager, { kind: "announcement", playerId: "", text, until });
      return { action: "announce", details: { text, until: isoTime(until) } };
    });
    response.json(statusOf(board));
  });

  router.delete("/admin/api/announcement", async (request, response) => {
    await act(context, request, async (manager) => {
      await liftOrder(manager, { kind: "announcement", playerId: "" });
      return { action: "end-announcement" };
    });
    response.json(statusOf(board));
  });

  router.post("/admin/api/maintenance", async (request, response) => {
    const { on } = parsed(z.object({ on: z.boolean() }), request.body);
    const order = { kind: "maintenance", playerId: "", text: "", until: null } as const;
    await act(context, request, async (manager) => {
      await (on ? issueOrder(manager, order) : liftOrder(manager, order));
      return { action: "maintenance", details: { on } };
    });
    response.json(statusOf(board));
  });

  router.get("/admin/api/audit", async (request, response) => {
    const { player } = parsed(z.object({ player: z.string().regex(ID).optional() }), request.query);
    const page = pageRequest(request.query);
    const { items, next } = await database.run((manager) => auditLog(manager, page, player));
    response.json({ entries: items, next: cursorOf(next) });
  });

  return router;
}
