import type { Request, Response } from "express";
import { found } from "../errors.ts";

export const NOT_SHARED = "private, no-store";

export function matchIdOf({ params }: Request): string {
  return found(/^[\w-]{1,64}$/.exec(String(params.id)))[0];
}

export function tickOf({ params }: Request): number {
  return Number(found(/^\d{1,9}$/.exec(String(params.tick)))[0]);
}

/** A segment never changes, and holds no names, so any cache may keep that of a public match. */
export function sendSegment(response: Response, segment: Buffer, isPublic: boolean): void {
  response.set("Cache-Control", isPublic ? "public, max-age=3600, immutable" : NOT_SHARED);
  response.type("application/gzip").end(segment);
}
