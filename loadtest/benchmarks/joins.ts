import { initializeRoomCache } from "@colyseus/core";
import { Client } from "@colyseus/sdk";
import { Redis } from "ioredis";
import { KEYS } from "../../src/matchmaking/listing.ts";
import { RedisListings } from "../../src/matchmaking/redis-listings.ts";
import { ROLL } from "../../src/server/processes/fleet.ts";
import { type Beat, POLL_MS } from "../../src/server/processes/peers.ts";
import { startRedis } from "../servers/redis.ts";
import { Subject } from "../servers/subject.ts";
import { median, printTable, rounded } from "../statistics.ts";

const ROOM_COUNTS = [20, 10_000];
const ROUNDS = 7;
const CALLS_A_ROUND = 100;
const SURVIVAL_ROOMS = 6;
const OTHER_PROCESS = "other";

interface Site {
  subject: Subject;
  redis: Redis;
  stop(): Promise<void>;
}

/** Each resolves with the milliseconds that count. */
const CALLS: Record<string, (url: string, token: string) => Promise<number>> = {
  "GET /api/rooms, of a game with 6 open rooms in both": (url) => timed(url, "GET", "/api/rooms?game=survival"),
  "GET /api/rooms, which lists 12 and 50": (url) => timed(url, "GET", "/api/rooms"),
  async "joinOrCreate, horror"(url, token) {
    const ms = await timed(url, "POST", "/matchmake/joinOrCreate/horror", token);
    await timed(url, "DELETE", "/api/me/seat", token);
    return ms;
  },
};

async function timed(url: string, method: string, path: string, token?: string): Promise<number> {
  const startMs = performance.now();
  const response = await fetch(url + path, { method, headers: token ? { authorization: `Bearer ${token}` } : {} });
  const text = await response.text();
  if (!response.ok) throw new Error(`${path}: ${text}`);
  return performance.now() - startMs;
}

/** Listings and seats as another process writes them. A third are open, and younger than the room that takes the joins. */
function listRooms(redis: Redis, count: number): void {
  const listings = new RedisListings(redis);
  for (let index = 0; index < count; index++) {
    const isSurvival = index < SURVIVAL_ROOMS;
    const isOpen = isSurvival || index % 3 === 0;
    const metadata = { phase: "playing", players: isOpen ? 3 : 4, names: "Ada, Ben, Cy, Di", mapId: "manor" };
    const room = initializeRoomCache({
      roomId: `room-${index}`,
      name: isSurvival ? "survival" : "horror",
      processId: OTHER_PROCESS,
      maxClients: 4,
      locked: !isOpen,
      metadata,
    });
    listings.persist(room, true);
    listings.setKey(room, KEYS.openGames, isOpen);
    for (let seat = 0; seat < metadata.players; seat++)
      listings.setKey(room, KEYS.seat(`player-${index}-${seat}`), true);
  }
}

/** A server with one real room, on a Redis of its own that lists this many. */
async function startSite(rooms: number): Promise<Site> {
  const server = await startRedis();
  const redis = new Redis(server.url).on("error", () => {});
  await redis.ping();
  const beat: Beat = { count: 0, isAccepting: false, isDraining: false, load: rooms };
  const beating = setInterval(
    () => redis.hset(ROLL, OTHER_PROCESS, JSON.stringify({ ...beat, count: beat.count++ })),
    POLL_MS,
  );
  const settings = { REDIS_URL: server.url, JWT_SECRET: "a secret for the benchmark" };
  const subject = await Subject.start("duskhold", { settings });
  const host = new Client(subject.url);
  host.auth.token = "";
  await host.auth.signInAnonymously({});
  const room = await host.joinOrCreate("horror");
  listRooms(redis, rooms - 1);
  await redis.ping();
  return {
    subject,
    redis,
    async stop() {
      await room.leave();
      await subject.stop();
      clearInterval(beating);
      redis.disconnect();
      server.stop();
    },
  };
}

async function redisBytes(redis: Redis): Promise<number> {
  const figures = (await redis.info("stats")).matchAll(/^total_net_(?:in|out)put_bytes:(\d+)/gm);
  return [...figures].reduce((sum, [, bytes]) => sum + Number(bytes), 0);
}

async function measure({ subject, redis }: Site, call: (typeof CALLS)[string]): Promise<{ ms: number; bytes: number }> {
  const signedIn = await fetch(`${subject.url}/auth/anonymous`, { method: "POST", body: "{}" });
  const { token } = (await signedIn.json()) as { token: string };
  const before = await redisBytes(redis);
  const times: number[] = [];
  for (let count = 0; count < CALLS_A_ROUND; count++) times.push(await call(subject.url, token));
  return { ms: median(times), bytes: ((await redisBytes(redis)) - before) / CALLS_A_ROUND };
}

/** The time and the Redis traffic of a join, and of the list of rooms, among few rooms and among many. */
export async function joins(): Promise<void> {
  const sites: Site[] = [];
  try {
    for (const rooms of ROOM_COUNTS) sites.push(await startSite(rooms));
    const rows = [];
    for (const [name, call] of Object.entries(CALLS)) {
      const results = sites.map((): { ms: number; bytes: number }[] => []);
      for (let round = 0; round < ROUNDS; round++) {
        for (const [index, site] of sites.entries()) results[index]?.push(await measure(site, call));
      }
      const [fewMs = 0, manyMs = 0] = results.map((rounds) => median(rounds.map(({ ms }) => ms)));
      const [fewBytes = 0, manyBytes = 0] = results.map(
        (rounds) => rounds.reduce((sum, { bytes }) => sum + bytes, 0) / ROUNDS,
      );
      rows.push({
        Call: name,
        "20 rooms, ms": rounded(fewMs, 2),
        "10,000 rooms, ms": rounded(manyMs, 2),
        "Time ratio": rounded(manyMs / fewMs, 2),
        "20 rooms, Redis bytes": rounded(fewBytes),
        "10,000 rooms, Redis bytes": rounded(manyBytes),
        "Bytes ratio": rounded(manyBytes / fewBytes, 2),
      });
    }
    printTable(rows);
  } finally {
    for (const site of sites) await site.stop();
  }
}
