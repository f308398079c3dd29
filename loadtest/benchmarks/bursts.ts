import { setTimeout as sleep } from "node:timers/promises";
import { Client, type Room } from "@colyseus/sdk";
import { Subject } from "../servers/subject.ts";
import { median, printTable, rounded } from "../statistics.ts";

const QUEUED_PLAYERS = 2000;
const QUEUE_SECONDS = 60;
const AT_ONCE = 20;
const NEIGHBOURS = 100;
const GREEDY_GUESTS = 180;

const refused = (): undefined => undefined;

async function guest(url: string, address = "192.0.2.1"): Promise<Client> {
  const client = new Client(url, { headers: { "x-forwarded-for": address } });
  client.auth.token = "";
  await client.auth.signInAnonymously({});
  return client;
}

function quiet<R extends Room>(room: R): R {
  room.reconnection.enabled = false;
  room.onMessage("*", () => {});
  return room;
}

async function inBatches<T>(count: number, work: (index: number) => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  while (results.length < count) {
    const size = Math.min(AT_ONCE, count - results.length);
    results.push(...(await Promise.all(Array.from({ length: size }, (_, index) => work(results.length + index)))));
  }
  return results;
}

/** Each player leaves as soon as their duel has begun, so that the server has room for the next. */
async function rankedBurst(url: string): Promise<Record<string, number>> {
  const clients = await inBatches(QUEUED_PLAYERS, () => guest(url));
  const startMs = performance.now();
  const seatedAtMs: number[] = [];
  await inBatches(QUEUED_PLAYERS, async (index) => {
    const client = clients[index] as Client;
    const queue = await client.joinOrCreate("ranked").then(quiet, refused);
    queue?.onMessage("seat", async (reservation) => {
      const room = await client.consumeSeatReservation<{ phase: string }>(reservation).then(quiet, refused);
      if (!room) return;
      seatedAtMs.push(performance.now() - startMs);
      void queue.leave();
      room.onStateChange(({ phase }) => phase !== "lobby" && room.connection.isOpen && void room.leave());
    });
  });
  const queuedMs = performance.now() - startMs;
  while (seatedAtMs.length < QUEUED_PLAYERS && performance.now() - startMs < queuedMs + QUEUE_SECONDS * 1000)
    await sleep(250);
  return {
    Queued: QUEUED_PLAYERS,
    "All had joined after, s": rounded(queuedMs / 1000, 1),
    Seated: seatedAtMs.length,
    "The last after, s": rounded((seatedAtMs.at(-1) ?? 0) / 1000, 1),
  };
}

/** Guests at one address each open a survival room and fill it with hard bots, while a bystander at another signs in and joins. */
async function greedyAddress(url: string): Promise<Record<string, number>> {
  const bots = await inBatches(GREEDY_GUESTS, async () => {
    const room = await (await guest(url)).create("survival", { private: true }).then(quiet, refused);
    if (!room) return undefined;
    await new Promise((resolve) => room.onStateChange.once(resolve));
    const adding = Array.from({ length: 7 }, () => room.request("addBot", { level: "hard" }).catch(refused));
    return (await Promise.all(adding)).filter(Boolean).length;
  });
  const answersMs: number[] = [];
  let joins = 0;
  for (let count = 0; count < 20; count++) {
    await sleep(1000);
    const startMs = performance.now();
    const room = await (await guest(url, "192.0.2.2")).joinOrCreate("horror").then(quiet, refused);
    answersMs.push(performance.now() - startMs);
    if (room) joins++;
    await room?.leave();
  }
  return {
    "Rooms opened": bots.filter((count) => count !== undefined).length,
    "Bots added": bots.reduce((sum: number, count = 0) => sum + count, 0),
    "A bystander's joins, of 20": joins,
    "Sign-in and join, median ms": rounded(median(answersMs)),
    "Longest, ms": rounded(Math.max(...answersMs)),
  };
}

/** A school or an office: all sign in at once from one address, and each plays a duel against a bot. */
async function sharedAddress(url: string): Promise<Record<string, number>> {
  const rooms = await inBatches(NEIGHBOURS, async () =>
    (await guest(url)).create("tower_defense", { bot: "hard" }).then(quiet, refused),
  );
  return { "Players behind one address": NEIGHBOURS, Seated: rooms.filter(Boolean).length };
}

/** What a burst at the ranked queue, and one address that takes all that it may, do to a server. */
export async function bursts(): Promise<void> {
  for (const [burst, RATE_LIMITS] of [
    [rankedBurst, "off"],
    [greedyAddress, "on"],
    [sharedAddress, "on"],
  ] as const) {
    const subject = await Subject.start("duskhold", {
      guardsOverload: true,
      settings: { RATE_LIMITS, TRUST_PROXY: "on" },
    });
    try {
      printTable([await burst(subject.url)]);
    } finally {
      await subject.stop();
    }
  }
}
