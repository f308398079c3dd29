import { refundFor } from "./checks.ts";
import { type DuelWorld, type Lane, laneAgainst } from "./lane.ts";
import { progressAt } from "./road.ts";

export function* faults(world: DuelWorld): Iterable<string> {
  if (world.tick > world.tables.rules.lastTick) yield "the match has outlasted its limit";
  for (const lane of world.lanes) {
    if (world.started && lane.player.incoming.length !== laneAgainst(world, lane.player).player.queuedSends)
      yield `${lane.player.id}: other packs are announced than the opponent has sent`;
    for (const fault of [ledgerFault(lane), boundsFault(lane), monsterFault(lane, world.tick)]) {
      if (fault) yield `${lane.player.id}: ${fault}`;
    }
  }
}

function ledgerFault({ player, ledger, towers, tables }: Lane): string | undefined {
  const balance =
    tables.rules.startingGold + ledger.income + ledger.bounties + ledger.refunds - ledger.towers - ledger.sends;
  if (player.gold !== balance) return `has ${player.gold} gold, but the ledger says ${balance}`;
  if (!Number.isInteger(balance) || balance < 0) return `has ${balance} gold`;
  const paidForSold = towers.reduce((paid, tower) => paid - tower.synced.paid, ledger.towers);
  if (ledger.refunds > refundFor(tables, { paid: paidForSold }))
    return `got ${ledger.refunds} back for towers of ${paidForSold}`;
  return undefined;
}

function boundsFault({ player, towers, monsters, tables: { rules } }: Lane): string | undefined {
  const bounds: [name: string, value: number, max: number][] = [
    ["base health", player.baseHp, rules.baseHp],
    ["income", player.income, 0xffff],
    ["queued sends", player.queuedSends, rules.maxQueuedSends],
    ["towers", towers.length, rules.maxTowers],
    ["monsters", monsters.length, rules.maxMonsters],
  ];
  for (const [name, value, max] of bounds) if (!(value >= 0 && value <= max)) return `${name} out of bounds: ${value}`;
  const isInStep = player.towers.size === towers.length && player.monsters.size === monsters.length;
  return isInStep ? undefined : "the state lists other towers or monsters than the lane has";
}

function monsterFault({ monsters, road, tables: { rules } }: Lane, tick: number): string | undefined {
  const lastBeat = tick - (tick % rules.beatTicks);
  for (const { id, hp, maxHp, x, y, progressPx, synced } of monsters) {
    if (!(hp > 0 && hp <= maxHp)) return `monster ${id} has ${hp} of ${maxHp} health`;
    if (!(progressPx >= 0 && progressPx <= road.lengthPx + 1) || Number.isNaN(x + y))
      return `monster ${id} is off the road`;
    if (progressAt(synced, lastBeat) !== progressPx) return `clients see monster ${id} in another place`;
  }
  return undefined;
}
