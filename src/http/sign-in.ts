import { randomInt } from "node:crypto";
import { Router } from "express";
import { z } from "zod";
import { Refused } from "../protocol/refusals.ts";
import { cleanText, MAX_NAME_CHARACTERS } from "../protocol/text.ts";
import type { PlayerRow } from "../storage/entities.ts";
import { findOrCreateGuest, renamePlayer } from "../storage/players.ts";
import type { HttpContext } from "./context.ts";
import { parsed } from "./errors.ts";
import { addressKey } from "./limits.ts";
import type { Tokens } from "./tokens.ts";

const GUEST_OPTIONS = z.object({ name: z.string().nullish(), deviceId: z.unknown().optional() });
/** The JavaScript SDK wraps the options, and the Unity SDK sends them as the body itself. */
const GUEST = GUEST_OPTIONS.extend({ options: GUEST_OPTIONS.nullish() }).transform((body) => body.options ?? body);
const DEVICE_ID = z.string().min(16).max(128).nullish();

export function cleanName(raw: string): string {
  const cleaned = cleanText(raw, MAX_NAME_CHARACTERS);
  if ("problem" in cleaned) throw new Refused(`name-${cleaned.problem}`);
  return cleaned.text;
}

export function defaultName(): string {
  return `Guest ${randomInt(1000, 10_000)}`;
}

/** What the SDKs expect from every way of signing in. */
export async function sessionOf(player: PlayerRow, tokens: Tokens): Promise<object> {
  return { user: { id: player.id, name: player.name }, token: await tokens.sign(player) };
}

/**
 * The routes that the SDKs' `client.auth` calls. The stock handlers of `@colyseus/auth` answer every failure
 * with 401 and its raw text, so these use its tokens and hashes and do the rest themselves.
 */
export function signInRoutes({ database, tokens, limits }: HttpContext): Router {
  const router = Router();

  router.post("/auth/anonymous", async (request, response) => {
    await limits.address.signIn.spend(addressKey(request.ip));
    const options = parsed(GUEST, request.body);
    const deviceId = DEVICE_ID.safeParse(options.deviceId);
    if (!deviceId.success) throw new Refused("bad-device-id");
    const name = typeof options.name === "string" ? cleanName(options.name) : undefined;
    const player = await findOrCreateGuest(database, name ?? defaultName(), deviceId.data ?? undefined);
    if (name && name !== player.name) await renamePlayer(database, player.id, name);
    response.json(await sessionOf({ ...player, name: name ?? player.name }, tokens));
  });

  router.get("/auth/userdata", async (request, response) => {
    const { id, name } = await tokens.playerOf(request);
    response.json({ user: { id, name } });
  });

  return router;
}
