import express, { type RequestHandler, Router } from "express";
import { Refused } from "../../protocol/refusals.ts";
import { audit } from "../../storage/moderation/audit.ts";
import type { HttpContext } from "../context.ts";
import { operatorReplayRoutes } from "../replays/ended.ts";
import { consolePage } from "../site.ts";
import { matchRoutes } from "./matches.ts";
import { playerRoutes } from "./players.ts";
import { sanctionRoutes } from "./sanctions.ts";
import { serverRoutes } from "./server.ts";

const MAX_BODY = "16kb";

/** The console and its API. The operator's guards must come before it. */
export function adminRoutes(context: HttpContext): Router {
  return Router()
    .use("/admin/api", express.json({ limit: MAX_BODY, type: () => true }))
    .use(serverRoutes(context), playerRoutes(context), sanctionRoutes(context), matchRoutes(context))
    .use(operatorReplayRoutes(context))
    .use("/admin", consolePage(), () => {
      throw new Refused("not-found");
    });
}

/** Logs what the monitor does to a room. It does not wait, since the monitor must work while the database is away. */
export function auditMonitor({ database, log }: HttpContext): RequestHandler {
  return ({ query: { roomId, method, args }, ip }, _response, next) => {
    const details = { roomId, method, args };
    database
      .run((manager) => audit(manager, { action: "monitor", details }, ip))
      .catch(() => log.warn(details, "a call from the monitor is missing from the audit log"));
    next();
  };
}
