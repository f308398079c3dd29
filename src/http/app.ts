import { fileURLToPath } from "node:url";
import cors from "cors";
import express, { type Express } from "express";
import { Refused } from "../protocol/refusals.ts";
import { accountRoutes } from "./accounts.ts";
import { catalogueRoutes } from "./catalogue.ts";
import type { HttpContext } from "./context.ts";
import { answerErrors } from "./errors.ts";
import { addressKey } from "./limits.ts";
import { matchmakingRoutes } from "./matchmaking.ts";
import { type OperatorOptions, operatorRoutes } from "./operator.ts";
import { isAllowedOrigin } from "./origins.ts";
import { recordRoutes } from "./records.ts";
import { signInRoutes } from "./sign-in.ts";

const MAX_BODY = "16kb";
/** The same folder from `src/http` and from `dist/http`. */
const WEB_CLIENT_DIR = fileURLToPath(new URL("../../dist/public", import.meta.url));
/** Sockets may go to another process's address; everything else comes from this one. */
const WEB_CLIENT_POLICY =
  "default-src 'self'; connect-src 'self' ws: wss:; img-src 'self' data: blob:; style-src 'self' 'unsafe-inline'; base-uri 'none'";

export interface AppOptions extends OperatorOptions {
  trustProxy: boolean | number | string[];
  allowedOrigins?: string[];
}

/** Every HTTP request passes through this app, matchmaking too, so one set of limits covers them all. */
export function createApp(context: HttpContext, options: AppOptions): Express {
  const { allowedOrigins } = options;
  const app = express().disable("x-powered-by").set("trust proxy", options.trustProxy);

  app.use((_request, response, next) => {
    response.set("X-Content-Type-Options", "nosniff");
    next();
  });
  app.use(operatorRoutes(options, context.limits));
  app.use(cors({ origin: allowedOrigins ?? "*", credentials: allowedOrigins !== undefined, maxAge: 3600 }));
  app.use(async (request, _response, next) => {
    if (!isAllowedOrigin(request, allowedOrigins)) throw new Refused("cross-site");
    await context.limits.address.request.spend(addressKey(request.ip));
    next();
  });
  app.use(express.json({ limit: MAX_BODY, type: () => true }));
  app.use(
    signInRoutes(context),
    accountRoutes(context),
    matchmakingRoutes(context),
    catalogueRoutes(context),
    recordRoutes(context),
  );
  app.use(
    express.static(WEB_CLIENT_DIR, {
      setHeaders: (response) => response.setHeader("Content-Security-Policy", WEB_CLIENT_POLICY),
    }),
  );
  app.use(() => {
    throw new Refused("not-found");
  });
  return app.use(answerErrors(context));
}
