import type { MonsterKind } from "../../src/games/tower-defense/content/monsters.ts";
import { TOWER_KINDS } from "../../src/games/tower-defense/content/towers.ts";
import type { DuelWorld, Lane } from "../../src/games/tower-defense/lane.ts";
import { spawn } from "../../src/games/tower-defense/monster.ts";
import { promoteTower, raiseTower } from "../../src/games/tower-defense/tower.ts";
import { freeSpot } from "./duel.ts";

const KINDS: MonsterKind[] = ["grunt", "runner", "mite", "knight", "bat", "slime", "shaman", "crab", "troll"];

/** Twenty towers of every kind and tier along the road. */
export function fortify(world: DuelWorld, lane: Lane) {
  for (let index = 0; lane.towers.length < 20; index++) {
    const tower = raiseTower(world, lane, TOWER_KINDS[index % TOWER_KINDS.length]!, freeSpot(lane, 100 + index * 95));
    for (let tier = 0; tier < index % 3; tier++) promoteTower(lane, tower);
  }
}

/** Replaces each monster that has gone with one at the gate, so that the lane holds a hundred. */
export function topUp(world: DuelWorld, lane: Lane, toughness: number) {
  lane.player.baseHp = 25;
  while (lane.monsters.length < 100) {
    const progressPx = world.tick === 0 ? world.random.int(0, 1500) : 0;
    spawn(world, lane, { kind: world.random.pick(KINDS), toughness, isSent: false, progressPx });
  }
}
