import type { ComponentChildren, JSX } from "preact";
import { TICKS_PER_SECOND } from "../../../engine/time.ts";
import { refundFor, upgradeRefusal } from "../../../games/tower-defense/checks.ts";
import { nextTierOf, type Tier, type TowerKind, tierOf } from "../../../games/tower-defense/content/towers.ts";
import { SENDS, type SendKind } from "../../../games/tower-defense/content/waves.ts";
import type { DuelTower } from "../../../games/tower-defense/state.ts";
import { clients } from "../../kit/client.ts";
import { useKey } from "../../kit/keys.ts";
import { useRoomState } from "../../kit/room.ts";
import { type Text, t } from "../../kit/text.ts";
import type { Orders } from "../orders.ts";
import { MONSTER_WORDS, TARGETING_WORDS, TOWER_WORDS, WORDS } from "../words.ts";
import { MonsterIcon, TowerIcon } from "./icon.tsx";
import { signed } from "./shop.tsx";

const FIGURES: [label: Text, read: (tier: Tier) => number][] = [
  [WORDS.damage, (tier) => tier.damage],
  [WORDS.rate, (tier) => tier.cooldownTicks && Number((TICKS_PER_SECOND / tier.cooldownTicks).toFixed(1))],
  [WORDS.range, (tier) => tier.rangePx],
];

/** Tells of whatever is pointed at, picked or chosen, and otherwise how to play. */
export function Inspector({ orders }: { orders: Orders }): JSX.Element {
  useRoomState(orders.room);
  useKey("Escape", () => orders.cancel());
  useKey("KeyU", () => orders.upgrade());
  useKey("KeyT", () => orders.aimDifferently());
  useKey("KeyX", () => orders.sell());
  return <section class="td-inspector">{subjectOf(orders)}</section>;
}

function subjectOf(orders: Orders): JSX.Element {
  const offer = orders.browsing.value;
  const { chosenTower } = orders;
  if (offer) return "send" in offer ? sendFacts(offer.send) : towerFacts(offer.tower, 1);
  if (orders.placing.value) {
    return (
      <>
        {towerFacts(orders.placing.value, 1)}
        <div class="td-actions">
          <button type="button" onClick={() => orders.cancel()}>
            <span>
              {t(WORDS.cancel)} <kbd class="mouse-only">Esc</kbd>
            </span>
          </button>
        </div>
      </>
    );
  }
  if (chosenTower) {
    return (
      <>
        {towerFacts(chosenTower.kind, chosenTower.tier, nextTierOf(chosenTower))}
        {towerActions(orders, chosenTower)}
      </>
    );
  }
  return (
    <ol class="td-help">
      {clients.get(orders.room.name)?.help?.map((line) => (
        <li key={line.en}>{t(line)}</li>
      ))}
    </ol>
  );
}

function heading(icon: JSX.Element, title: ComponentChildren, about: string): JSX.Element {
  return (
    <header>
      {icon}
      <p>
        <b class="td-title">{title}</b>
        {about}
      </p>
    </header>
  );
}

function sendFacts(kind: SendKind): JSX.Element {
  const { count, cost, income } = SENDS[kind];
  const { name, about } = MONSTER_WORDS[kind];
  return (
    <>
      {heading(<MonsterIcon kind={kind} />, `${t(name)} ×${count}`, t(about))}
      <p class="muted">{t(WORDS.sendTerms, { cost, income: signed(income) })}</p>
    </>
  );
}

function towerFacts(kind: TowerKind, tier: number, next?: Tier): JSX.Element {
  const stats = tierOf({ kind, tier });
  const { name, about } = TOWER_WORDS[kind];
  const title = `${t(name)} · ${t(WORDS.tier, { tier })}`;
  return (
    <>
      {heading(<TowerIcon kind={kind} tier={tier} />, title, t(about, { power: stats.power }))}
      <dl>
        {FIGURES.filter(([, read]) => read(stats) > 0).map(([label, read]) => (
          <div key={label.en}>
            <dt>{t(label)}</dt>
            <dd>
              {read(stats)}
              {next && read(next) !== read(stats) && <span class="td-gain"> → {read(next)}</span>}
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}

function towerActions(orders: Orders, tower: DuelTower): JSX.Element {
  const upgradeLook = upgradeRefusal(orders.me, tower) ? "td-dim" : "primary";
  return (
    <div class="td-actions">
      {action(WORDS.upgrade, "U", nextTierOf(tower)?.cost ?? t(WORDS.maxTier), () => orders.upgrade(), upgradeLook)}
      {tower.kind !== "beacon" &&
        action(WORDS.aim, "T", t(TARGETING_WORDS[tower.targeting]), () => orders.aimDifferently())}
      {action(WORDS.sell, "X", signed(refundFor(tower)), () => orders.sell())}
    </div>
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
