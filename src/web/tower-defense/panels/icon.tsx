import type { JSX } from "preact";
import { FigureIcon } from "../../kit/drawing/figure-icon.tsx";
import { monsterFigure } from "../art/monsters.ts";
import { OUTLINE } from "../art/style.ts";
import { towerArt } from "../art/towers.ts";

export function TowerIcon({ kind, tier = 1 }: { kind: string; tier?: number }): JSX.Element {
  const { body, head, mountPx } = towerArt(kind, tier);
  const side = Math.max(56, mountPx + 40 + 4 * tier);
  const viewBox = (liftPx: number): string => `${-side / 2} ${20 + 3 * tier - side + liftPx} ${side} ${side}`;
  return (
    <span class="td-icon">
      <FigureIcon class="td-layer" viewBox={viewBox(0)} figure={body} outline={OUTLINE} />
      <FigureIcon class="td-layer" viewBox={viewBox(mountPx)} figure={head} outline={OUTLINE} />
    </span>
  );
}

export function MonsterIcon({ kind }: { kind: string }): JSX.Element {
  const { figure, radiusPx } = monsterFigure(kind);
  const viewBox = `${-radiusPx} ${-radiusPx} ${2 * radiusPx} ${2 * radiusPx}`;
  return (
    <span class="td-icon">
      <FigureIcon class="td-layer" viewBox={viewBox} figure={figure} outline={OUTLINE} />
    </span>
  );
}

const GLYPHS = {
  flag: "M6 21V4M6 5h12l-3 4l3 4H6",
  lock: "M6 11h12v9H6zM8 11V8a4 4 0 0 1 8 0v3",
  swap: "M4 8h15l-4-4M20 16H5l4 4",
};

export function Glyph({ name }: { name: keyof typeof GLYPHS }): JSX.Element {
  return <FigureIcon class="td-glyph" viewBox="0 0 24 24" figure={[["currentColor", GLYPHS[name], 2.4]]} />;
}
