import { createHash, timingSafeEqual } from "node:crypto";
import { monitor } from "@colyseus/monitor";
import { type Request, type RequestHandler, Router } from "express";
import { Refused } from "../protocol/refusals.ts";
import { adminRoutes, auditMonitor } from "./admin/routes.ts";
import type { HttpContext } from "./context.ts";
import { addressKey, type Limits } from "./limits.ts";

export interface OperatorOptions {
  monitorPassword: string;
  /** Why the process cannot take players, if so. */
  trouble(): Promise<string | undefined>;
  metrics: { contentType: string; metrics(): Promise<string> };
}

/** Health for anyone; the console, the monitor and metrics behind the password. */
export function operatorRoutes({ monitorPassword, trouble, metrics }: OperatorOptions, context: HttpContext): Router {
  const router = Router();

  router.get("/health", async (_request, response) => {
    const cause = await trouble();
    if (cause) response.status(503).json({ error: cause, message: `This process cannot take players: ${cause}.` });
    else response.json({ status: "ok" });
  });

  router.use(["/admin", "/monitor", "/metrics"], sameSiteOnly, requirePassword(monitorPassword, context.limits));
  router.use(adminRoutes(context));
  router.use("/monitor/api/room/call", auditMonitor(context));
  router.get("/metrics", async (_request, response) => {
    response.type(metrics.contentType).send(await metrics.metrics());
  });
  router.use(
    "/monitor",
    monitor({
      columns: [
        "roomId",
        "name",
        { metadata: "phase" },
        { metadata: "players" },
        { metadata: "names" },
        "clients",
        "elapsedTime",
        "processId",
      ],
    }),
  );
  return router;
}

/** The monitor changes rooms by GET, and a browser sends a remembered password on behalf of any site. */
const sameSiteOnly: RequestHandler = (request, response, next) => {
  if (isFromAnotherSite(request)) throw new Refused("cross-site");
  response.set({ "X-Frame-Options": "DENY", "Cache-Control": "no-store", "Referrer-Policy": "same-origin" });
  // The panel's page asks Google for a font that it does not use.
  response.set("Content-Security-Policy", "style-src 'self' 'unsafe-inline'");
  next();
};

function isFromAnotherSite({ headers, method, originalUrl }: Request): boolean {
  const site = headers["sec-fetch-site"];
  if (site !== undefined) return site !== "same-origin" && site !== "none";
  const source = headers.origin ?? headers.referer;
  if (source !== undefined) return !URL.canParse(source) || new URL(source).host !== headers.host;
  // Over plain HTTP a browser names no site, and a page can hide its address. The panel's own calls always name it.
  const changesSomething = method !== "GET" || /\/api\/room\/call/i.test(originalUrl);
  return /^Mozilla\//.test(headers["user-agent"] ?? "") && changesSomething;
}

function requirePassword(password: string, limits: Limits): RequestHandler {
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  const expected = digest(`admin:${password}`);
  return async (request, response, next) => {
    const offered = /^Basic (\S+)$/i.exec(request.headers.authorization ?? "")?.[1];
    const address = addressKey(request.ip);
    if (offered) await limits.address.wrongMonitorPassword.spend(address);
    if (!offered || !timingSafeEqual(digest(Buffer.from(offered, "base64").toString()), expected)) {
      response.set("WWW-Authenticate", 'Basic realm="Duskhold monitor", charset="UTF-8"');
      throw new Refused("monitor-password");
    }
    await limits.address.wrongMonitorPassword.refund(address);
    next();
  };
}
