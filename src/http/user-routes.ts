import express, { type Express, type Router } from "express";
import type { RouteTools } from "../server/tools.ts";
import type { HttpContext } from "./context.ts";

/** An app of its own, so that its middleware and settings touch none of our routes. */
export async function userRoutes({ config, tools, tokens }: HttpContext, ours: Router[]): Promise<Express> {
  const app = express().disable("x-powered-by");
  const signedIn: RouteTools["signedIn"] = async (request, _response, next) => {
    const { id, name } = await tokens.playerOf(request);
    request.player = { id, name };
    next();
  };
  await config.routes?.(app, { ...tools, signedIn });
  const taken = new Set(ours.flatMap(routesOf));
  const clash = routesOf(app.router).find((route) => taken.has(route));
  if (clash) throw new Error(`The route ${clash} is Duskhold's own, so yours would never be reached.`);
  return app;
}

/** Such as `GET /api/players/:id`, whatever the parameter is called. */
function routesOf(router: Router): string[] {
  return router.stack.flatMap(({ route }) =>
    (route?.stack ?? []).map(
      ({ method = "all" }) => `${method.toUpperCase()} ${String(route?.path).replace(/:\w+/g, ":id")}`,
    ),
  );
}
