import { type ZodType, z } from "zod";
import type { Command } from "../../engine/game.ts";
import { promoteTower, raiseTower, razeTower } from "./building.ts";
import { buildRefusal, refundFor, sendRefusal, spotRefusal, upgradeRefusal } from "./checks.ts";
import { TARGETINGS, TOWER_KINDS } from "./content/towers.ts";
import { SEND_KINDS, SENDS } from "./content/waves.ts";
import { concede } from "./ending.ts";
import { queueSend } from "./gate.ts";
import { type DuelWorld, type Lane, laneAgainst, laneOf } from "./lane.ts";
import type { Answer } from "./refusals.ts";
import type { Tower } from "./tower.ts";

const towerId = z.string().max(16);

function laneCommand<Payload, Sent>(
  payload: ZodType<Payload, Sent>,
  run: (lane: Lane, payload: Payload, world: DuelWorld) => Answer,
): Command<DuelWorld, Payload, Sent> {
  return { payload, run: (world, player, parsed) => run(laneOf(world, player), parsed, world) };
}

/** A command for one of the player's own towers. */
function towerCommand<Payload extends { towerId: string }, Sent>(
  payload: ZodType<Payload, Sent>,
  run: (lane: Lane, tower: Tower, payload: Payload) => Answer,
): Command<DuelWorld, Payload, Sent> {
  return laneCommand(payload, (lane, parsed) => {
    const tower = lane.towers.find(({ id }) => id === parsed.towerId);
    return tower ? run(lane, tower, parsed) : "no-such-tower";
  });
}

function payForTier(lane: Lane, tower: Tower): void {
  lane.spend("towers", tower.stats.cost);
  tower.synced.paid += tower.stats.cost;
}

export const COMMANDS = {
  build: laneCommand(z.object({ kind: z.enum(TOWER_KINDS), x: z.number(), y: z.number() }), (lane, order, world) => {
    const spot = { x: Math.round(order.x), y: Math.round(order.y) };
    const refusal = spotRefusal(lane.road, lane.towers, spot) ?? buildRefusal(lane.player, order.kind);
    if (refusal) return refusal;
    const tower = raiseTower(world, lane, order.kind, spot);
    payForTier(lane, tower);
    return { towerId: tower.id };
  }),

  upgrade: towerCommand(z.object({ towerId }), (lane, tower) => {
    const refusal = upgradeRefusal(lane.player, tower.synced);
    if (refusal) return refusal;
    promoteTower(lane, tower);
    payForTier(lane, tower);
    return { tier: tower.synced.tier };
  }),

  sell: towerCommand(z.object({ towerId }), (lane, tower) => {
    const refund = refundFor(tower.synced);
    razeTower(lane, tower);
    lane.earn("refunds", refund);
    return { refund };
  }),

  aim: towerCommand(z.object({ towerId, targeting: z.enum(TARGETINGS) }), (_lane, tower, { targeting }) => {
    tower.synced.targeting = tower.targeting = targeting;
    tower.rethinkTick = 0;
    return {};
  }),

  send: laneCommand(z.object({ kind: z.enum(SEND_KINDS) }), (lane, { kind }, world) => {
    const { player } = lane;
    const refusal = sendRefusal(player, kind, world.state.wave);
    if (refusal) return refusal;
    lane.spend("sends", SENDS[kind].cost);
    player.income += SENDS[kind].income;
    player.queuedSends++;
    queueSend(laneAgainst(world, player), kind, world.state.wave);
    return { income: player.income };
  }),

  surrender: laneCommand(z.object({}), ({ player }, _payload, world) => {
    concede(world, player, "surrender");
    return {};
  }),
};
