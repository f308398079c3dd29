import { createAuthContext } from "@colyseus/core";
import { Router } from "express";
import { z } from "zod";
import { KEYS } from "../matchmaking/listing.ts";
import { OpenRooms } from "../matchmaking/open-rooms.ts";
import { Refused } from "../protocol/refusals.ts";
import { blockedIdsOf } from "../storage/moderation/blocks.ts";
import type { HttpContext } from "./context.ts";
import { parsed } from "./errors.ts";
import { addressKey } from "./limits.ts";

const JOIN = z.object({ method: z.enum(["joinOrCreate", "create", "join", "joinById"]), target: z.string() });
const RECONNECT = z.object({ reconnectionToken: z.string().regex(/^[\w-]{1,64}$/) });
const OPTIONS = z.looseObject({});

/** The routes that the SDKs' join calls use, and a player's way back to their seat. */
export function matchmakingRoutes(context: HttpContext): Router {
  const { admission, seating, directory, database, games, tokens, limits } = context;
  const router = Router();
  const openRooms = new OpenRooms(directory);

  // The reconnection token is the proof here, so a player can return while the database is away.
  router.post("/matchmake/reconnect/:roomId", async (request, response) => {
    await limits.address.join.spend(addressKey(request.ip));
    const { reconnectionToken } = parsed(RECONNECT, request.body);
    response.json(await admission.reconnect(request.params.roomId, reconnectionToken));
  });

  router.post("/matchmake/:method/:target", async (request, response) => {
    const address = addressKey(request.ip);
    await limits.address.join.spend(address);
    const { method, target } = parsed(JOIN, request.params);
    const { id, name } = await tokens.playerOf(request);
    await limits.player.join.spend(id);
    const options = parsed(OPTIONS, request.body);
    const headers = request.headers as Record<string, string>;
    // Colyseus would take the address from a header that anyone can send.
    const auth = Object.assign(createAuthContext({ headers, req: request }), { ip: request.ip ?? "" });
    const player = { id, name, address, blockedIds: await database.run((manager) => blockedIdsOf(manager, id)) };
    const enter = () => admission.enter({ method, target, player, options, context: auth });
    response.json(await (method === "joinById" ? countingGuess(address, id, enter) : enter()));
  });

  /**
   * Only a code that names no room uses up the allowance for guesses. When an address has none left, its players still
   * get one try each, so that a guesser cannot lock their neighbours out.
   */
  async function countingGuess<T>(address: string, playerId: string, enter: () => Promise<T>): Promise<T> {
    const guesses = await limits.player.wrongCode.spend(playerId);
    await limits.address.wrongCode.spend(address).catch((error) => (guesses > 1 ? Promise.reject(error) : 0));
    let wasWrong = false;
    try {
      return await enter();
    } catch (error) {
      wasWrong = error instanceof Refused && error.refusal === "room-not-found";
      throw error;
    } finally {
      if (!wasWrong)
        await Promise.all([limits.player.wrongCode.refund(playerId), limits.address.wrongCode.refund(address)]);
    }
  }

  router.post("/api/me/rejoin", async (request, response) => {
    const { id } = await tokens.playerOf(request);
    await limits.player.join.spend(id);
    response.json(await admission.rejoin(id, parsed(OPTIONS, request.body)));
  });

  router.get("/api/me/seat", async (request, response) => {
    const held = await seating.seatOf((await tokens.playerOf(request)).id);
    const seat = held && {
      game: held.room.name,
      roomId: held.room.roomId,
      phase: held.phase,
      connected: held.isPresent,
    };
    response.json({ seat: seat ?? null });
  });

  router.delete("/api/me/seat", async (request, response) => {
    await admission.evict((await tokens.playerOf(request)).id);
    response.json({});
  });

  router.get("/api/me/party", async (request, response) => {
    const { id } = await tokens.playerOf(request);
    const held = await seating.seatOf(id, KEYS.party(id));
    response.json({ party: held ? { roomId: held.room.roomId, connected: held.isPresent } : null });
  });

  router.delete("/api/me/party", async (request, response) => {
    await admission.evict((await tokens.playerOf(request)).id, "party");
    response.json({});
  });

  router.get("/api/rooms", async (request, response) => {
    const { game } = parsed(z.object({ game: z.string().optional() }), request.query);
    response.json({ rooms: game === undefined || games.has(game) ? await openRooms.list(game) : [] });
  });

  return router;
}
