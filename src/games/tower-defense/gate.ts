import { sendOf, toughnessAt, waveAt } from "./content/lookup.ts";
import type { DuelTables } from "./content/tables.ts";
import { spawn } from "./crowd.ts";
import { type DuelWorld, type Entrant, type Lane, laneAgainst, type Queue } from "./lane.ts";
import { DuelPack, DuelWaveGroup, type TowerDefenseState } from "./state.ts";

export function announceWave(tables: DuelTables, state: TowerDefenseState, atTick: number): void {
  const groups = Object.entries(waveAt(tables, state.wave + 1));
  state.nextWaveTick = atTick;
  state.nextWave.clear();
  state.nextWave.push(...groups.map(([kind, count]) => new DuelWaveGroup({ kind, count })));
}

export function callWave({ state, lanes, tick, tables }: DuelWorld): void {
  if (tick < state.nextWaveTick) return;
  state.wave++;
  // Each kind is spread over the whole wave, so that healers walk among those whom they heal.
  const kinds = [...state.nextWave]
    .flatMap(({ kind, count }) => Array.from({ length: count }, (_, index) => ({ kind, place: (index + 0.5) / count })))
    .sort((a, b) => a.place - b.place)
    .map(({ kind }) => kind);
  const toughness = toughnessAt(tables, state.wave, "wave");
  for (const lane of lanes) enqueue(lane.waveQueue, kinds, toughness, tick, tables.rules.waveEntryTicks);
  announceWave(tables, state, tick + tables.rules.waveTicks);
}

export function queueSend({ state, tick, tables }: DuelWorld, { player, sendQueue }: Lane, kind: string): void {
  const { sendWarningTicks, sendEntryTicks } = tables.rules;
  const ahead = player.incoming.at(-1);
  const arrivalTick = Math.max(tick + sendWarningTicks, ahead ? ahead.arrivalTick + sendEntryTicks : 0);
  const kinds = Array<string>(sendOf(tables, kind).count).fill(kind);
  player.incoming.push(new DuelPack({ kind, arrivalTick }));
  enqueue(sendQueue, kinds, toughnessAt(tables, state.wave, "sent"), arrivalTick, sendEntryTicks);
}

export function openGate(world: DuelWorld, lane: Lane): void {
  admit(world, lane, lane.waveQueue);
  if (!admit(world, lane, lane.sendQueue)?.endsPack) return;
  lane.player.incoming.shift();
  laneAgainst(world, lane.player).player.queuedSends--;
}

function enqueue(queue: Queue, kinds: string[], toughness: number, fromTick: number, entryTicks: number): void {
  const gapTicks = entryTicks / kinds.length;
  queue.waiting.push(
    ...kinds.map((kind, index) => ({ kind, toughness, fromTick, gapTicks, endsPack: index === kinds.length - 1 })),
  );
}

function admit(world: DuelWorld, lane: Lane, queue: Queue): Entrant | undefined {
  const [entrant] = queue.waiting;
  if (!entrant || world.tick < Math.max(queue.opensAtTick, entrant.fromTick)) return undefined;
  if (lane.monsters.length >= world.tables.rules.crowdedMonsters) return undefined;
  queue.waiting.shift();
  queue.opensAtTick = world.tick + entrant.gapTicks;
  spawn(world, lane, {
    kind: entrant.kind,
    toughness: entrant.toughness,
    isSent: queue === lane.sendQueue,
    progressPx: 0,
  });
  return entrant;
}
