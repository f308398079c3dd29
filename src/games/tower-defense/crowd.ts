import type { DuelWorld, Lane } from "./lane.ts";
import { type Monster, spawnLitter } from "./monster.ts";

/** The bound on what health bars cost: a small fight is shown at once, and a crowd takes turns. */
const REPORTS_PER_BEAT = 3;

export function march({ monsters, road }: Lane, tick: number): void {
  for (const monster of monsters) monster.walk(road, tick);
}

/** Takes out the killed, and those who have reached the base. */
export function clearRoad(world: DuelWorld, lane: Lane): void {
  const { monsters, player, road } = lane;
  for (let index = monsters.length - 1; index >= 0; index--) {
    const monster = monsters[index] as Monster;
    if (monster.hp > 0 && monster.progressPx < road.lengthPx) continue;
    monster.isGone = true;
    monsters.splice(index, 1);
    player.monsters.delete(monster.id);
    if (monster.hp > 0) player.baseHp = Math.max(0, player.baseHp - monster.type.damage);
    else rewardKill(world, lane, monster);
  }
}

function rewardKill(world: DuelWorld, lane: Lane, monster: Monster): void {
  lane.player.score++;
  if (!monster.isSent) lane.earn("bounties", monster.type.bounty);
  spawnLitter(world, lane, monster, "droplet", monster.type.splits);
}

export function reportHealth(lane: Lane, tick: number): void {
  const { monsters } = lane;
  let reports = 0;
  for (let looked = 0; looked < monsters.length && reports < REPORTS_PER_BEAT; looked++) {
    lane.nextReport = (lane.nextReport + 1) % monsters.length;
    if ((monsters[lane.nextReport] as Monster).report(tick)) reports++;
  }
}
