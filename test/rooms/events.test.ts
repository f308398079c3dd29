import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { Match } from "../../src/engine/match.ts";
import { BUILT_IN_GAMES } from "../../src/games/index.ts";
import type { GameRoom } from "../../src/rooms/game-room.ts";
import { lagProxy } from "../support/lag-proxy.ts";
import { run } from "../support/launch.ts";
import { drop, entered, refusal, signIn, type TestRoom, until } from "../support/players.ts";
import { scratchDir } from "../support/scratch.ts";
import { stopTicking, useServer } from "../support/server.ts";

const harness = useServer({ games: [...BUILT_IN_GAMES] });

/** Each match's events, as text from the moment that they were applied. */
const logs = new Map<Match, string[]>();
const { apply } = Match.prototype;
vi.spyOn(Match.prototype, "apply").mockImplementation(function (this: Match, event: any) {
  if (!logs.get(this)?.push(JSON.stringify(event))) logs.set(this, [JSON.stringify(event)]);
  return apply.call(this, event);
});

const MOVES: Record<string, (client: TestRoom, round: number) => unknown> = {
  tower_defense: (client, round) =>
    refusal(client, "build", { kind: "arrow", x: 100 + 70 * round, y: 60 + 45 * round }),
  horror: (client, round) => refusal(client, "lantern", { on: round % 2 === 0 }),
  survival: (client, round) => refusal(client, "attack", { facing: round * 30 }),
};

async function play(name: string) {
  const room = await harness.colyseus.createRoom<GameRoom>(name, { private: true });
  const proxy = await lagProxy(harness.url, 60, 25);
  const far = await signIn(proxy.url);
  const clients = [await entered(far.client.joinById(room.roomId))];
  let round = 0;
  const playRounds = async (count: number) => {
    for (const last = round + count; round < last; round++) {
      for (const client of clients) {
        await MOVES[name]!(client, round);
        if (!room.match.game.movement) continue;
        const input = client.input<any>();
        Object.assign(input.data, { moveX: round % 3 ? 100 : -60, moveY: 40, facing: round * 20 });
        for (let step = 0; step < 3; step++) input.send();
        const { x, y } = client.state.players.get(far.id);
        client.send("move", { x: x + 0.3, y: y + round * 7, facing: 3 });
      }
      for (let tick = 0; tick < 40; tick++) room.tick();
      await room.waitForNextSimulationTick();
    }
  };
  const arrive = async () => clients.push(await entered((await harness.guest()).client.joinById(room.roomId)));

  if (room.match.traits.needsFullRoom) await arrive();
  else await clients[0]!.request("addBot", { level: "hard" });
  if (room.match.traits.startsOnCommand) await clients[0]!.request("start", {});
  await playRounds(3);
  await until(() => room.state.phase === "playing");
  if (room.match.traits.allowsLateJoin) await arrive();
  await playRounds(2);
  const dropped = clients.shift()!;
  await drop(dropped);
  await playRounds(1);
  proxy.stall(300);
  clients.unshift(await entered(far.client.reconnect(dropped.reconnectionToken)));
  await playRounds(2);
  stopTicking(room);
  return { room, close: proxy.close };
}

function snapshot({ match }: GameRoom) {
  const events = logs.get(match)!.map((text) => JSON.parse(text));
  const setup = { ...match.setup, map: match.setup.map?.id };
  return { game: match.game.name, setup, events, state: JSON.parse(JSON.stringify(match.state)) };
}

it.each(Object.keys(MOVES))("gives the same %s in another process from a room's events alone", async (name) => {
  const { room, close } = await play(name);
  const honest = snapshot(room);
  room.match.players[0]!.score += 1;
  const tampered = snapshot(room);
  close();
  const kinds = new Set(honest.events.map(({ type }) => type));
  expect([...kinds]).toEqual(expect.arrayContaining(["join", "connected", "ping", "command", "stored", "tick"]));
  if (room.match.game.movement) expect([...kinds]).toEqual(expect.arrayContaining(["input", "report", "addBot"]));
  expect(new Set(honest.events.filter(({ type }) => type === "ping").map(({ ms }) => ms)).size).toBeGreaterThan(1);

  const file = join(scratchDir(), "events.json");
  writeFileSync(file, JSON.stringify([honest, tampered]));
  const [first, second] = JSON.parse(
    await run(process.execPath, ["--import", "tsx", "test/support/apply-events.ts", file]),
  );
  expect(first).toEqual(honest.state);
  expect(second).not.toEqual(tampered.state);
});
