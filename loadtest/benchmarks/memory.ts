import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "@colyseus/sdk";
import type { GameState } from "../../src/engine/state.ts";
import { ServerMetrics } from "../server-metrics.ts";
import { Subject } from "../servers/subject.ts";
import { printTable, rounded } from "../statistics.ts";
import { type Plan, type Workload, warmUp, withLoad } from "./measure.ts";

const AT_ONCE = 50;
const GAMES = ["tower_defense", "horror", "survival"];
/** Longer than the server's rate limits remember a player. */
const SETTLE_SECONDS = 62;

/** The growth from a few rooms to many, which leaves out what the first room loads for all. */
export async function memory(plan: Plan, { games }: { games: Workload[] }): Promise<void> {
  const rows = [];
  for (const game of games) {
    const kilobytes = await withLoad(game, async (subject, crowd) => {
      const reading = async (clients: number) => {
        await warmUp(crowd, { ...plan, clients });
        const rooms = (await ServerMetrics.read(subject.url, subject.password)).value("duskhold_rooms");
        return { rooms, bytes: (await subject.ask("memory")).heldBytes };
      };
      const [few, many] = [await reading(40), await reading(40 + plan.clients)];
      return (many.bytes - few.bytes) / (many.rooms - few.rooms) / 1024;
    });
    rows.push({ Game: game.label, "KB a room, with its sockets": rounded(kilobytes) });
  }
  printTable(rows);
}

/** Whether anything stays behind after a thousand short matches. */
export async function soak(): Promise<void> {
  const subject = await Subject.start("duskhold");
  let played = 0;
  const playUntil = async (matches: number): Promise<void> => {
    while (played < matches) await playBriefly(subject.url, GAMES[played++ % GAMES.length] as string);
  };
  try {
    const rows = [];
    for (const matches of [100, 1000]) {
      await Promise.all(Array.from({ length: AT_ONCE }, () => playUntil(matches)));
      await sleep(SETTLE_SECONDS * 1000);
      const metrics = await ServerMetrics.read(subject.url, subject.password);
      const { heapBytes, timers } = await subject.ask("memory");
      const left = {
        Rooms: metrics.value("duskhold_rooms"),
        Players: metrics.value("duskhold_players"),
        Timers: timers,
      };
      rows.push({ "After matches": matches, "Heap, MB": rounded(heapBytes / 2 ** 20, 1), ...left });
    }
    printTable(rows);
  } finally {
    await subject.stop();
  }
}

async function playBriefly(url: string, game: string): Promise<void> {
  const client = new Client(url);
  await client.auth.signInAnonymously({});
  const room = await client.create<GameState>(game, { private: true, bot: "hard" });
  room.onMessage("*", () => {});
  const playing = new Promise<void>((resolve) => room.onStateChange(({ phase }) => phase === "playing" && resolve()));
  if (game !== "tower_defense") await room.request("addBot", {});
  if (game === "horror") await room.request("start", {});
  await playing;
  await sleep(2000);
  await room.leave();
}
