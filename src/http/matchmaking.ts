import { Router } from "express";
import { z } from "zod";
import { Refused } from "../protocol/refusals.ts";
import type { HttpContext } from "./context.ts";
import { parsed } from "./errors.ts";
import { addressKey } from "./limits.ts";

const JOIN = z.object({ method: z.enum(["joinOrCreate", "create", "join", "joinById"]), target: z.string() });
const RECONNECT = z.object({ reconnectionToken: z.string().regex(/^[\w-]{1,64}$/) });
const MAX_LISTED_ROOMS = 50;

/** The routes that the SDKs' join calls use, and a player's way back to their seat. */
export function matchmakingRoutes({ admission, directory, games, tokens, limits }: HttpContext): Router {
  const router = Router();

  // The reconnection token is the proof here, so a player can return while the database is away.
  router.post("/matchmake/reconnect/:roomId", async (request, response) => {
    await limits.address.join.spend(addressKey(request.ip));
    const options = parsed(RECONNECT, request.body);
    response.json(await admission.reconnect(request.params.roomId, options));
  });

  router.post("/matchmake/:method/:target", async (request, response) => {
    const address = addressKey(request.ip);
    await limits.address.join.spend(address);
    const { method, target } = parsed(JOIN, request.params);
    const { id, name, rating } = await tokens.playerOf(request);
    await limits.player.join.spend(id);
    const options = parsed(z.looseObject({}), request.body);
    const enter = () => admission.enter(method, target, { id, name, rating }, options);
    response.json(await (method === "joinById" ? countingGuess(address, id, enter) : enter()));
  });

  /** Only a code that names no room uses up the allowance for guesses. */
  async function countingGuess<T>(address: string, playerId: string, enter: () => Promise<T>): Promise<T> {
    await limits.player.wrongCode.spend(playerId);
    await limits.address.wrongCode.spend(address);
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
    response.json(await admission.rejoin(id));
  });

  router.get("/api/me/seat", async (request, response) => {
    const held = await admission.seatOf((await tokens.playerOf(request)).id);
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

  router.get("/api/rooms", async (request, response) => {
    const { game } = parsed(z.object({ game: z.string().optional() }), request.query);
    const rooms = (await directory.listings())
      .filter((room) => games.has(room.name) && (game ?? room.name) === room.name && !room.private && !room.locked)
      .flatMap(({ roomId, name, maxClients: seats, metadata }) => {
        if (!metadata) return [];
        return { roomId, game: name, phase: metadata.phase, mapId: metadata.mapId, players: metadata.players, seats };
      });
    response.json({ rooms: rooms.slice(0, MAX_LISTED_ROOMS) });
  });

  return router;
}
