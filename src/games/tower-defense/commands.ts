import { type ZodObject, type ZodType, z } from "zod";
import type { Command } from "../../engine/game.ts";
import { promoteTower, raiseTower, razeTower } from "./building.ts";
import { buildRefusal, refundFor, sendRefusal, spotRefusal, upgradeRefusal } from "./checks.ts";
import { sendOf } from "./content/lookup.ts";
import type { DuelTables } from "./content/tables.ts";
import { TARGETINGS, TOWER_KINDS } from "./content/towers.ts";
import { SEND_KINDS } from "./content/waves.ts";
import { concede } from "./ending.ts";
import { queueSend } from "./gate.ts";
import { type DuelWorld, type Lane, laneAgainst, laneOf } from "./lane.ts";
import type { Answer } from "./refusals.ts";
import type { Tower } from "./tower.ts";

const towerId = z.string().max(16);

function laneCommand<Payload, Sent>(
  payload: ZodType<Payload, Sent>,
  reply: ZodObject | undefined,
  run: (lane: Lane, payload: Payload, world: DuelWorld) => Answer,
): Command<DuelWorld, Payload, Sent> {
  return { payload, reply, run: (world, player, parsed) => run(laneOf(world, player), parsed, world) };
}

/** A command for one of the player's own towers. */
function towerCommand<Payload extends { towerId: string }, Sent>(
  payload: ZodType<Payload, Sent>,
  reply: ZodObject | undefined,
  run: (lane: Lane, tower: Tower, payload: Payload) => Answer,
): Command<DuelWorld, Payload, Sent> {
  return laneCommand(payload, reply, (lane, parsed) => {
    const tower = lane.towers.find(({ id }) => id === parsed.towerId);
    return tower ? run(lane, tower, parsed) : "no-such-tower";
  });
}

function payForTier(lane: Lane, tower: Tower): void {
  lane.spend("towers", tower.stats.cost);
  tower.synced.paid += tower.stats.cost;
}

function buildCommand<Kind extends string>(kinds: Kind[]) {
  return laneCommand(
    z.object({ kind: z.enum(kinds), x: z.number(), y: z.number() }),
    z.object({ towerId }),
    (lane, order, world) => {
      const { tables, road, towers, player } = lane;
      const spot = { x: Math.round(order.x), y: Math.round(order.y) };
      const refusal = spotRefusal(tables, road, towers, spot) ?? buildRefusal(tables, player, order.kind);
      if (refusal) return refusal;
      const tower = raiseTower(world, lane, order.kind, spot);
      payForTier(lane, tower);
      return { towerId: tower.id };
    },
  );
}

function sendCommand<Kind extends string>(kinds: Kind[]) {
  return laneCommand(z.object({ kind: z.enum(kinds) }), z.object({ income: z.int32() }), (lane, { kind }, world) => {
    const { player, tables } = lane;
    const refusal = sendRefusal(tables, player, kind, world.state.wave);
    if (refusal) return refusal;
    const { cost, income } = sendOf(tables, kind);
    lane.spend("sends", cost);
    player.income += income;
    player.queuedSends++;
    queueSend(world, laneAgainst(world, player), kind);
    return { income: player.income };
  });
}

/** With the shipped kinds, which the types of `duskhold/client` name. */
export const COMMANDS = {
  build: buildCommand(TOWER_KINDS),

  upgrade: towerCommand(z.object({ towerId }), z.object({ tier: z.int32() }), (lane, tower) => {
    const refusal = upgradeRefusal(lane.tables, lane.player, tower.synced);
    if (refusal) return refusal;
    promoteTower(lane, tower);
    payForTier(lane, tower);
    return { tier: tower.synced.tier };
  }),

  sell: towerCommand(z.object({ towerId }), z.object({ refund: z.int32() }), (lane, tower) => {
    const refund = refundFor(lane.tables, tower.synced);
    razeTower(lane, tower);
    lane.earn("refunds", refund);
    return { refund };
  }),

  aim: towerCommand(z.object({ towerId, targeting: z.enum(TARGETINGS) }), undefined, (_lane, tower, { targeting }) => {
    tower.synced.targeting = tower.targeting = targeting;
    tower.rethinkTick = 0;
    return {};
  }),

  send: sendCommand(SEND_KINDS),

  surrender: laneCommand(z.object({}), undefined, ({ player }, _payload, world) => {
    concede(world, player, "surrender");
    return {};
  }),
};

export function commandsFor({ towers, sends }: DuelTables): Record<string, Command<DuelWorld>> {
  return { ...COMMANDS, build: buildCommand(Object.keys(towers)), send: sendCommand(Object.keys(sends)) };
}
