import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { MONSTERS, type MonsterKind } from "../../../games/tower-defense/content/monsters.ts";
import type { TowerKind } from "../../../games/tower-defense/content/towers.ts";
import { type Figure, paint } from "../art/figure.ts";
import { MONSTER_FIGURES } from "../art/monsters.ts";
import { TOWER_HEADS, towerBase } from "../art/towers.ts";

const SIDE = 96;

export function TowerIcon({ kind, tier = 1 }: { kind: TowerKind; tier?: number }): JSX.Element {
  return <Icon key={kind + tier} figure={[...towerBase(kind, tier), ...TOWER_HEADS[kind]]} radiusPx={34} />;
}

export function MonsterIcon({ kind }: { kind: MonsterKind }): JSX.Element {
  return <Icon key={kind} figure={MONSTER_FIGURES[kind]} radiusPx={MONSTERS[kind].boss ? 42 : 26} />;
}

/** Painted once; another picture needs another key. */
function Icon({ figure, radiusPx }: { figure: Figure; radiusPx: number }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d") as CanvasRenderingContext2D;
    const scale = SIDE / 2 / radiusPx;
    context.setTransform(scale, 0, 0, scale, SIDE / 2, SIDE / 2);
    paint(context, figure);
  }, []);
  return <canvas class="td-icon" ref={canvas} width={SIDE} height={SIDE} />;
}
