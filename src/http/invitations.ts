import { matchMaker } from "@colyseus/core";
import { Router } from "express";
import { z } from "zod";
import { KEYS } from "../matchmaking/listing.ts";
import { within } from "../matchmaking/within.ts";
import { Refused } from "../protocol/refusals.ts";
import { blockedIdsOf } from "../storage/moderation/blocks.ts";
import { type Teammate, teammatesOf } from "../storage/records/history.ts";
import type { HttpContext } from "./context.ts";
import { found, parsed } from "./errors.ts";

export interface Invitation {
  roomId: string;
  from: { id: string; name: string };
}

type Sent = Invitation & { sentAtMs: number };

/** Each player's latest invitation, by their id. One hash, since a key that expires holds a timer when there is no Redis. */
const INBOX = "duskhold:invitations";
const KEEP_MS = 10 * 60_000;
const ANSWER_MS = 3000;
const INVITE = z.object({ playerId: z.string() });

const isStale = ({ sentAtMs }: Sent): boolean => Date.now() - sentAtMs > KEEP_MS;

/** Recent teammates, and invitations to a party. Only a teammate can send one, so strangers cannot pester a player. */
export function invitationRoutes({ database, directory, games, limits, seating, tokens }: HttpContext): Router {
  const router = Router();
  const duels = [...games.values()].filter(({ starts }) => starts === "when-full").map(({ name }) => name);
  const teammates = (playerId: string): Promise<Teammate[]> => teammatesOf(database, playerId, duels);
  const partyOf = async (id: string) => (await seating.seatOf(id, KEYS.party(id)))?.room.roomId;
  let sweptAtMs = -Infinity;

  /** A command waits for as long as Redis is away, and a request must not. */
  async function ask<Answer>(command: () => Promise<Answer>): Promise<Answer> {
    directory.requireReachable();
    const asking = command().then((value) => ({ value }));
    const answer = await within(ANSWER_MS, asking);
    if (!answer) throw new Refused("server-busy");
    return answer.value;
  }

  async function sweep(): Promise<void> {
    if (performance.now() - sweptAtMs < KEEP_MS) return;
    sweptAtMs = performance.now();
    const all = Object.entries(await matchMaker.presence.hgetall(INBOX));
    await Promise.all(all.map(([id, text]) => isStale(JSON.parse(text)) && matchMaker.presence.hdel(INBOX, id)));
  }

  router.get("/api/me/teammates", async (request, response) => {
    response.json({ teammates: await teammates((await tokens.playerOf(request)).id) });
  });

  router.post("/api/me/party/invitations", async (request, response) => {
    const { id, name } = await tokens.playerOf(request);
    await limits.player.change.spend(id);
    const { playerId } = parsed(INVITE, request.body);
    found((await teammates(id)).find((teammate) => teammate.id === playerId));
    const roomId = await partyOf(id);
    if (!roomId) throw new Refused("room-not-found", "You are in no party.");
    const sent: Sent = { roomId, from: { id, name }, sentAtMs: Date.now() };
    await ask(() => sweep().then(() => matchMaker.presence.hset(INBOX, playerId, JSON.stringify(sent))));
    response.json({});
  });

  router.get("/api/me/invitation", async (request, response) => {
    const { id } = await tokens.playerOf(request);
    const sent: Sent | null = JSON.parse((await ask(() => matchMaker.presence.hget(INBOX, id))) ?? "null");
    const stands =
      sent && !isStale(sent) && (await partyOf(sent.from.id)) === sent.roomId && (await partyOf(id)) !== sent.roomId;
    const isWelcome = stands && !(await database.run((manager) => blockedIdsOf(manager, id))).includes(sent.from.id);
    response.json({ invitation: isWelcome ? { roomId: sent.roomId, from: sent.from } : null });
  });

  router.delete("/api/me/invitation", async (request, response) => {
    const { id } = await tokens.playerOf(request);
    await ask(async () => matchMaker.presence.hdel(INBOX, id));
    response.json({});
  });

  return router;
}
