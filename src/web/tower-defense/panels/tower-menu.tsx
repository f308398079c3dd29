import type { JSX } from "preact";
import { clamp } from "../../../engine/space/geometry.ts";
import { refundFor, upgradeRefusal } from "../../../games/tower-defense/checks.ts";
import { nextTierOf, tierOf, towerType } from "../../../games/tower-defense/content/lookup.ts";
import { isTouch, useKey } from "../../kit/keys.ts";
import { useSource } from "../../kit/room.ts";
import { type Text, t } from "../../kit/text.ts";
import { towerFacts } from "../facts.ts";
import { Fit } from "../field/fit.ts";
import { REACH_PX, TOWER_MIDDLE_PX } from "../field/pointer.ts";
import type { Orders } from "../orders.ts";
import { signed, TARGETING_WORDS, WORDS } from "../words.ts";
import { Facts } from "./inspector.tsx";

const SIZE_PX = isTouch ? { width: 196, height: 80 } : { width: 236, height: 84 };

interface TowerMenuProps {
  orders: Orders;
  /** The size of the large lane. */
  box: { width: number; height: number };
}

/** Upgrade, Target and Sell at the chosen tower, with the main gains of the upgrade. */
export function TowerMenu({ orders, box }: TowerMenuProps): JSX.Element | null {
  const { source, tables, me } = orders;
  useSource(source);
  useKey("KeyU", () => orders.upgrade());
  useKey("KeyT", () => orders.aimDifferently());
  useKey("KeyX", () => orders.sell());
  const tower = me.towers.get(orders.chosenId.value);
  if (!tower) return null;

  const fit = new Fit(tables.rules, box);
  const { x, y } = fit.toBox(fit.above(tower, TOWER_MIDDLE_PX));
  // Clear of every point that chooses this tower, so that a second tap there presses nothing.
  const gap = Math.max(tables.rules.towerRadiusPx * fit.zoom + REACH_PX[isTouch ? "touch" : "mouse"], 50 * fit.zoom);
  const [width, height] = [Math.min(SIZE_PX.width, box.width), SIZE_PX.height];
  const left = clamp(x - width / 2, 0, box.width - width);
  const top = y + gap + height <= box.height ? y + gap : Math.max(0, y - gap - height);

  const { effect } = towerType(tables, tower.kind);
  const next = nextTierOf(tables, tower);
  const upgradeLook = upgradeRefusal(tables, me, tower) ? "td-dim" : "primary";
  return (
    <section class="td-menu" style={{ left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` }}>
      <Facts facts={towerFacts(effect, tierOf(tables, tower), next).slice(0, 2)} />
      <div class="td-actions">
        {action(WORDS.upgrade, "U", next?.cost ?? t(WORDS.maxTier), () => orders.upgrade(), upgradeLook)}
        {effect !== "aura" &&
          action(WORDS.aim, "T", t(TARGETING_WORDS[tower.targeting]), () => orders.aimDifferently())}
        {action(WORDS.sell, "X", signed(refundFor(tables, tower)), () => orders.sell())}
      </div>
    </section>
  );
}

function action(label: Text, key: string, value: string | number, act: () => void, look?: string): JSX.Element {
  return (
    <button type="button" class={look} onClick={act}>
      <span>
        {t(label)} <kbd class="mouse-only">{key}</kbd>
      </span>
      <b>{value}</b>
    </button>
  );
}
