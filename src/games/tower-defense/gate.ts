import type { MonsterKind } from "./content/monsters.ts";
import { RULES } from "./content/rules.ts";
import { SENDS, type SendKind, toughnessAt, waveAt } from "./content/waves.ts";
import { spawn } from "./crowd.ts";
import { type DuelWorld, type Entrant, type Lane, laneAgainst, type Queue } from "./lane.ts";
import { DuelWaveGroup, type TowerDefenseState } from "./state.ts";

export function announceWave(state: TowerDefenseState, atTick: number): void {
  const groups = Object.entries(waveAt(state.wave + 1)) as [MonsterKind, number][];
  state.nextWaveTick = atTick;
  state.nextWave.clear();
  state.nextWave.push(...groups.map(([kind, count]) => new DuelWaveGroup({ kind, count })));
}

export function callWave({ state, lanes, tick }: DuelWorld): void {
  if (tick < state.nextWaveTick) return;
  state.wave++;
  // Each kind is spread over the whole wave, so that healers walk among those whom they heal.
  const kinds = [...state.nextWave]
    .flatMap(({ kind, count }) => Array.from({ length: count }, (_, index) => ({ kind, place: (index + 0.5) / count })))
    .sort((a, b) => a.place - b.place)
    .map(({ kind }) => kind);
  for (const lane of lanes) enqueue(lane.waveQueue, kinds, toughnessAt(state.wave, "wave"), RULES.waveEntryTicks);
  announceWave(state, tick + RULES.waveTicks);
}

export function queueSend(lane: Lane, kind: SendKind, wave: number): void {
  enqueue(
    lane.sendQueue,
    Array<MonsterKind>(SENDS[kind].count).fill(kind),
    toughnessAt(wave, "sent"),
    RULES.sendEntryTicks,
  );
}

export function openGate(world: DuelWorld, lane: Lane): void {
  admit(world, lane, lane.waveQueue);
  if (admit(world, lane, lane.sendQueue)?.endsPack) laneAgainst(world, lane.player).player.queuedSends--;
}

function enqueue(queue: Queue, kinds: MonsterKind[], toughness: number, entryTicks: number): void {
  const gapTicks = entryTicks / kinds.length;
  queue.waiting.push(
    ...kinds.map((kind, index) => ({ kind, toughness, gapTicks, endsPack: index === kinds.length - 1 })),
  );
}

function admit(world: DuelWorld, lane: Lane, queue: Queue): Entrant | undefined {
  if (world.tick < queue.opensAtTick || lane.monsters.length >= RULES.crowdedMonsters) return undefined;
  const entrant = queue.waiting.shift();
  if (!entrant) return undefined;
  queue.opensAtTick = world.tick + entrant.gapTicks;
  spawn(world, lane, {
    kind: entrant.kind,
    toughness: entrant.toughness,
    isSent: queue === lane.sendQueue,
    progressPx: 0,
  });
  return entrant;
}
