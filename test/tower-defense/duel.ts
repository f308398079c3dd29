import { HeadlessMatch } from "../../src/engine/headless-match.ts";
import { promoteTower, raiseTower, razeTower } from "../../src/games/tower-defense/building.ts";
import { spotRefusal } from "../../src/games/tower-defense/checks.ts";
import { spawn } from "../../src/games/tower-defense/crowd.ts";
import { towerDefense } from "../../src/games/tower-defense/game.ts";
import type { Lane } from "../../src/games/tower-defense/lane.ts";

/** A headless match between "ann" and "bob", just after its countdown. */
export function startDuel(seed = 1, rated = false, game = towerDefense) {
  const match = new HeadlessMatch(game, { seed, rated });
  const ann = match.join("ann", "Ann");
  const bob = match.join("bob", "Bob");
  const run = (ticks: number) => {
    for (let tick = 0; tick < ticks; tick++) {
      match.tick();
      match.proceed();
    }
  };
  while (match.stage !== "playing") run(1);
  const [annLane, bobLane] = match.world.lanes as [Lane, Lane];
  const results = () => match.outcome?.players.map((player) => player.result);
  return { match, world: match.world, state: match.state, ann, bob, annLane, bobLane, run, results };
}

/** Ann's lane without towers or waves, for watching one tower or monster at a time. */
export function emptyLane(game = towerDefense) {
  const duel = startDuel(1, false, game);
  const { world, annLane: lane } = duel;
  world.state.nextWaveTick = 0xffff;
  for (const tower of [...lane.towers]) razeTower(lane, tower);
  return {
    ...duel,
    lane,
    tower(kind: string, progressPx: number, tier = 1) {
      const { x, y } = lane.road.locate(progressPx);
      const tower = raiseTower(world, lane, kind, { x: Math.round(x), y: Math.round(y) });
      while (tower.synced.tier < tier) promoteTower(lane, tower);
      return tower;
    },
    monster: (kind: string, progressPx: number, toughness = 100) =>
      spawn(world, lane, { kind, progressPx, toughness, isSent: false })!,
  };
}

/** A spot beside the road where a tower may go. */
export function freeSpot({ tables, road, towers }: Lane, fromPx = 100) {
  for (let progressPx = fromPx; progressPx < road.lengthPx; progressPx += 10) {
    const { x, y } = road.locate(progressPx);
    for (const offset of [-80, 80]) {
      const spot = { x: Math.round(x), y: Math.round(y + offset) };
      if (!spotRefusal(tables, road, towers, spot)) return spot;
    }
  }
  throw new Error("The lane is full.");
}
