import { randomInt } from "node:crypto";
import { type Request, Router } from "express";
import { z } from "zod";
import { checkName } from "../protocol/names.ts";
import { Refused } from "../protocol/refusals.ts";
import type { PlayerRow } from "../storage/entities.ts";
import { findGuest, findOrCreateGuest, renamePlayer } from "../storage/players.ts";
import type { HttpContext } from "./context.ts";
import { parsed } from "./errors.ts";
import { addressKey } from "./limits.ts";

export const GUEST_OPTIONS = z.object({ name: z.string().nullish(), deviceId: z.unknown().optional() });
/** The JavaScript SDK wraps the options, and the Unity SDK sends them as the body itself. */
const GUEST = GUEST_OPTIONS.extend({ options: GUEST_OPTIONS.nullish() }).transform((body) => body.options ?? body);
const DEVICE_ID = z.string().min(16).max(128).nullish();

/** A client may send the name that its player already has, which stands even if it would be refused today. */
export function cleanName(raw: string, current?: string): string {
  if (raw === current) return raw;
  const cleaned = checkName(raw);
  if ("problem" in cleaned) throw new Refused(`name-${cleaned.problem}`);
  return cleaned.text;
}

export function defaultName(word = "Guest"): string {
  return `${word} ${randomInt(1000, 10_000)}`;
}

function validDeviceId(sent: unknown): string | undefined {
  const deviceId = DEVICE_ID.safeParse(sent);
  if (!deviceId.success) throw new Refused("bad-device-id");
  return deviceId.data ?? undefined;
}

/** The guest whose record a new login keeps, if the request holds a key to one. */
export async function guestToKeep(
  { database, board, tokens }: HttpContext,
  request: Request,
  sentDeviceId: unknown,
): Promise<PlayerRow | null> {
  const deviceId = validDeviceId(sentDeviceId);
  const guest = (await tokens.guestOf(request)) ?? (deviceId ? await findGuest(database, deviceId) : null);
  if (guest) board.requireNotBanned(guest.id);
  return guest;
}

/**
 * The routes that the SDKs' `client.auth` calls. The stock handlers of `@colyseus/auth` answer every failure
 * with 401 and its raw text, so these use its tokens and hashes and do the rest themselves.
 */
export function signInRoutes({ database, board, tokens, limits }: HttpContext): Router {
  const router = Router();

  router.post("/auth/anonymous", async (request, response) => {
    if (!tokens.allowsGuests) throw new Refused("guests-off");
    await limits.address.signIn.spend(addressKey(request.ip));
    const options = parsed(GUEST, request.body);
    const deviceId = validDeviceId(options.deviceId);
    const known = deviceId && options.name ? await findGuest(database, deviceId) : null;
    if (known) board.requireNotBanned(known.id);
    const name = typeof options.name === "string" ? cleanName(options.name, known?.name) : undefined;
    const player = await findOrCreateGuest(database, name ?? defaultName(), deviceId);
    if (name && name !== player.name) await renamePlayer(database, player.id, name);
    response.json(await tokens.signIn({ ...player, name: name ?? player.name }));
  });

  router.post("/auth/refresh", async (request, response) => {
    response.json(await tokens.refresh(request));
  });

  router.post("/auth/logout", async (request, response) => {
    await tokens.signOut(request);
    response.json({});
  });

  router.get("/auth/userdata", async (request, response) => {
    const { id, name } = await tokens.playerOf(request);
    response.json({ user: { id, name } });
  });

  return router;
}
