import { expect, it } from "vitest";
import { horror } from "../../src/games/horror/game.ts";
import { addressIn, watchLink } from "../../src/web/replay/address.ts";
import { Playback } from "../../src/web/replay/playback.ts";
import { fileOf, openFile, recorded } from "../replay/recording.ts";

const run = recorded(horror, ["Ann", "Bob"]);
run.playTo(400);
const file = await fileOf(run.parts());

async function playing(playerId = "p2") {
  const playback = new Playback(await openFile(file), playerId, true);
  await playback.jumpTo(100);
  return playback;
}

it("plays at its speed on one take, stands still when paused, and drops the time of a long frame", async () => {
  const playback = await playing();
  const take = playback.take.value!;
  const heard: number[] = [];
  take.source.onChange((serverMs) => heard.push(serverMs));
  playback.changeSpeed(-1);
  for (let frame = 0; frame < 10; frame++) await playback.advance(20);
  playback.speed.value = 8;
  await playback.advance(60_000);
  playback.togglePause();
  await playback.advance(100);
  expect(heard).toEqual([5050, 5100, 7100]);
  expect(take.source.nowMs()).toBe(7100);
  expect(playback.take.value).toBe(take);
});

it("adds up skips that overlap, mounts the screen once for them, and starts over from the end", async () => {
  const playback = await playing();
  await Promise.all([playback.skip(5), playback.skip(5)]);
  expect([playback.tick.value, playback.take.value!.number]).toEqual([300, 2]);
  await playback.skip(1000);
  expect(playback.hasEnded).toBe(true);
  playback.togglePause();
  await expect.poll(() => playback.tick.value).toBe(playback.replay.firstTick);
  expect(playback.isPlaying.value).toBe(true);
});

it("gives the screen what the followed player was sent, or everything", async () => {
  const playback = await playing("a stranger");
  const { state } = playback.replay as any;
  const ownersOfBags = () => [...state.players.values()].filter(({ bag }) => bag?.size).map(({ id }) => id);
  expect(ownersOfBags()).toEqual(["p1"]);
  playback.followNext();
  expect(ownersOfBags()).toEqual(["p2"]);
  const lootInSight = state.loot.size;
  playback.showAll(true);
  expect(ownersOfBags()).toEqual(["p1", "p2"]);
  expect(state.loot.size).toBeGreaterThan(lootInSight);
});

it("reads back the link that it writes, and ignores a moment that is no number", () => {
  const address = { matchId: "m-1", seconds: 0, playerId: "a&b=c", code: "ABC123", isOperator: true };
  expect(addressIn(watchLink(address), "m-1")).toEqual(address);
  expect(addressIn("#/watch/m-1?t=soon", "m-1").seconds).toBeUndefined();
});
