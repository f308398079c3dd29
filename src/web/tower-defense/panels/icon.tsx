import type { JSX } from "preact";
import { MONSTERS, type MonsterKind } from "../../../games/tower-defense/content/monsters.ts";
import type { TowerKind } from "../../../games/tower-defense/content/towers.ts";
import type { Figure } from "../../kit/figure.ts";
import { FigureIcon } from "../../kit/figure-icon.tsx";
import { MONSTER_FIGURES } from "../art/monsters.ts";
import { OUTLINE } from "../art/style.ts";
import { TOWER_HEADS, towerBase } from "../art/towers.ts";

export function TowerIcon({ kind, tier = 1 }: { kind: TowerKind; tier?: number }): JSX.Element {
  return <Icon figure={[...towerBase(kind, tier), ...TOWER_HEADS[kind]]} radiusPx={34} />;
}

export function MonsterIcon({ kind }: { kind: MonsterKind }): JSX.Element {
  return <Icon figure={MONSTER_FIGURES[kind]} radiusPx={MONSTERS[kind].boss ? 42 : 26} />;
}

function Icon({ figure, radiusPx }: { figure: Figure; radiusPx: number }): JSX.Element {
  const viewBox = `${-radiusPx} ${-radiusPx} ${2 * radiusPx} ${2 * radiusPx}`;
  return <FigureIcon class="td-icon" viewBox={viewBox} figure={figure} outline={OUTLINE} />;
}
