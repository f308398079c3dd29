import { ServerError } from "@colyseus/core";
import type { ErrorRequestHandler } from "express";
import { ReplyError } from "ioredis";
import type { ZodType } from "zod";
import { parseOrThrow } from "../engine/parsing.ts";
import { Refused } from "../protocol/refusals.ts";
import { StorageError } from "../storage/database.ts";
import type { HttpContext } from "./context.ts";

/** Checks a body or a query. */
export function parsed<T>(schema: ZodType<T>, input: unknown): T {
  return parseOrThrow(schema, input ?? {}, (path, words) => new Refused("bad-request", `${path || "body"}: ${words}`));
}

export function found<T>(value: T | null | undefined): T {
  if (value === null || value === undefined) throw new Refused("not-found");
  return value;
}

/** Only a refusal's own words reach a client; any other error stays in the log. */
export function answerErrors({ log, meters }: HttpContext): ErrorRequestHandler {
  return (error, request, response, _next) => {
    const refused = asRefusal(error);
    if (refused !== error && refused.status >= 500) log.error({ err: error, path: request.path }, "a request failed");
    meters.refused(refused.reason);
    if (response.headersSent) response.destroy();
    else response.status(refused.status).json({ error: refused.reason, message: refused.message, ...refused.details });
  };
}

function asRefusal(error: unknown): Refused {
  if (error instanceof Refused) return error;
  if (error instanceof StorageError) return new Refused("storage-unavailable");
  if (error instanceof ReplyError) return new Refused("server-busy", "Matchmaking is away for a moment.");
  // An ordinary room throws these on purpose, from `onAuth` or `onCreate`.
  if (error instanceof ServerError) return new Refused("not-admitted", error.message);
  // Only Express's own errors speak of this request. Another's `status` may be what some other server answered.
  const isFromExpress = error instanceof URIError || (error instanceof Error && "expose" in error);
  const { status = 500 } = (isFromExpress ? error : {}) as { status?: number };
  return new Refused(status === 413 ? "body-too-large" : status < 500 ? "bad-request" : "internal-error");
}
