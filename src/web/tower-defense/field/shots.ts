import { isWithin, type Point } from "../../../engine/space/geometry.ts";
import { nearest } from "../../../engine/space/targeting.ts";
import { tierOf, towerType } from "../../../games/tower-defense/content/lookup.ts";
import type { DuelTables } from "../../../games/tower-defense/content/tables.ts";
import type { Effect, Tier } from "../../../games/tower-defense/content/towers.ts";
import type { DuelTower } from "../../../games/tower-defense/state.ts";
import { box, type Figure, oval } from "../../kit/drawing/figure.ts";
import type { Effects } from "./effects.ts";
import type { MonsterView } from "./monster-view.ts";
import type { TowerView } from "./tower-view.ts";

interface Shot {
  tables: DuelTables;
  tower: DuelTower;
  muzzle: Point;
  target: MonsterView;
  crowd: ReadonlySet<MonsterView>;
  stats: Tier;
  color: string;
  effects: Effects;
}

const ARROW: Figure = [["#fff3d6", "M-14-1.5H6V-5L15 0L6 5V1.5H-14z", "flat"]];

function hit({ effects, color }: Shot, victim: MonsterView): void {
  victim.flinch();
  effects.sparks(victim, color, 1, 22);
}

function launch(shot: Shot, figure: Figure, ms: number, victim = shot.target, burstPx = 0): void {
  shot.effects.missile(shot.tower.kind, figure, shot.muzzle, victim, ms, () => {
    hit(shot, victim);
    if (burstPx > 0) shot.effects.ring(victim, shot.color, burstPx);
  });
}

/** The server names only a tower's target. Whom else a shot strikes is worked out here, for the eye alone. */
const LOOKS: Record<Effect, (shot: Shot) => void> = {
  volley(shot) {
    const { tower, target, crowd, stats } = shot;
    const others = [...crowd].filter((other) => other !== target && isWithin(tower, other, stats.rangePx));
    for (const victim of [target, ...others].slice(0, stats.power)) launch(shot, ARROW, 150, victim);
  },
  "spin-up": (shot) => launch(shot, [[shot.color, box(-9, -2, 18, 4), "flat"]], 100),
  pierce(shot) {
    shot.effects.beam(shot.muzzle, shot.target, shot.color, 4);
    shot.effects.ring(shot.target, shot.color, 26, 220);
    hit(shot, shot.target);
  },
  splash: (shot) => launch(shot, [["#3a3f55", oval(0, 0, 7)]], 170, shot.target, shot.stats.power),
  chill: ({ effects, tower, color, stats }) => effects.ring(tower, color, stats.rangePx, 500),
  poison: (shot) => launch(shot, [[shot.color, "M-12 0L4-5A5 5 0 0 1 4 5z"]], 170),
  chain(shot) {
    const struck = new Set<MonsterView>();
    let from: Point = shot.muzzle;
    let victim: MonsterView | undefined = shot.target;
    while (victim && struck.size <= shot.stats.power) {
      shot.effects.lightning(from, victim, "#dccfff");
      victim.flinch();
      struck.add(victim);
      from = victim;
      victim = nearest(from, shot.crowd, shot.tables.effects.chainReachPx, (other) => !struck.has(other));
    }
  },
  corrode: (shot) => launch(shot, [[shot.color, oval(0, 0, 6)]], 170, shot.target, shot.tables.effects.corrodeRadiusPx),
  aura() {},
  custom: (shot) => launch(shot, [[shot.color, oval(0, 0, 6)]], 170),
};

export function showShot(
  tables: DuelTables,
  effects: Effects,
  { tower, muzzle, art }: TowerView,
  target: MonsterView,
  crowd: ReadonlySet<MonsterView>,
): void {
  const stats = tierOf(tables, tower);
  LOOKS[towerType(tables, tower.kind).effect]({
    tables,
    effects,
    tower,
    muzzle,
    target,
    crowd,
    stats,
    color: art.color,
  });
}
