import type { JSX } from "preact";
import { sendRefusal } from "../../../games/tower-defense/checks.ts";
import {
  boostPercent,
  type KindAndTier,
  nextTierOf,
  sendOf,
  tierOf,
  toughnessAt,
  towerType,
} from "../../../games/tower-defense/content/lookup.ts";
import type { Tier } from "../../../games/tower-defense/content/towers.ts";
import type { DuelTower } from "../../../games/tower-defense/state.ts";
import { isTouch, useKey } from "../../kit/keys.ts";
import { useSource } from "../../kit/room.ts";
import { t } from "../../kit/text.ts";
import { aboutMonster, aboutTower, type Fact, monsterFacts, monsterName, towerFacts, towerName } from "../facts.ts";
import type { Orders } from "../orders.ts";
import { signed, WORDS } from "../words.ts";
import { MonsterIcon, TowerIcon } from "./icon.tsx";

const BOOSTED = { en: "Boosted +{percent}%", ko: "증폭 +{percent}%" };

interface Card {
  icon: JSX.Element;
  title: string;
  /** Good news, beside the title. */
  note?: string;
  about: string;
  facts: Fact[];
  button?: JSX.Element;
}

/** Tells of whatever is pointed at, picked or chosen. */
export function Inspector({ orders }: { orders: Orders }): JSX.Element {
  useSource(orders.source);
  useKey("Escape", () => orders.cancel());
  const card = cardOf(orders);
  const idleForPlayer = isTouch ? WORDS.idleByTouch : WORDS.idleByMouse;
  if (!card) return <p class="td-inspector td-idle">{t(orders.source.room ? idleForPlayer : WORDS.idleForWatcher)}</p>;
  return (
    <section class="td-inspector">
      {card.icon}
      <p class="td-about">
        <b>
          {card.title} <span class="td-gain">{card.note}</span>
        </b>
        {card.about}
      </p>
      <Facts facts={card.facts} />
      {card.button}
    </section>
  );
}

export function Facts({ facts }: { facts: Fact[] }): JSX.Element {
  return (
    <dl class="td-facts">
      {facts.map(({ label, value, next }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            {value}
            {next && <span class="td-gain"> → {next}</span>}
          </dd>
        </div>
      ))}
    </dl>
  );
}

function cardOf(orders: Orders): Card | undefined {
  const [topic, placing, { chosenTower }] = [orders.reading.value, orders.placing.value, orders];
  if (topic?.shelf === "send") return sendCard(orders, topic.kind);
  if (topic?.shelf === "wave") return monsterCard(orders, topic.kind, orders.source.state.wave + 1, "wave");
  if (topic) return towerCard(orders, { kind: topic.kind, tier: 1 });
  if (chosenTower) return standingCard(orders, chosenTower);
  if (!placing) return undefined;
  const button = (
    <button type="button" onClick={() => orders.cancel()}>
      {t(WORDS.cancel)} <kbd class="mouse-only">Esc</kbd>
    </button>
  );
  return { ...towerCard(orders, { kind: placing, tier: 1 }), button };
}

function towerCard({ tables }: Orders, tower: KindAndTier, nextTier?: Tier): Card {
  const { kind, tier } = tower;
  return {
    icon: <TowerIcon kind={kind} tier={tier} />,
    title: `${towerName(tables, kind)} · ${t(WORDS.tier, { tier })}`,
    about: aboutTower(tables, kind),
    facts: towerFacts(towerType(tables, kind).effect, tierOf(tables, tower), nextTier),
  };
}

function standingCard(orders: Orders, tower: DuelTower): Card {
  const { tables, shown, me } = orders;
  const percent = boostPercent(tables, shown.towers.values(), tower);
  const card = towerCard(orders, tower, shown === me ? nextTierOf(tables, tower) : undefined);
  return { ...card, note: percent > 0 ? t(BOOSTED, { percent }) : undefined };
}

function monsterCard({ tables }: Orders, kind: string, wave: number, origin: "wave" | "sent"): Card {
  return {
    icon: <MonsterIcon kind={kind} />,
    title: monsterName(tables, kind),
    about: aboutMonster(tables, kind),
    facts: monsterFacts(tables, kind, toughnessAt(tables, wave, origin)),
  };
}

function sendCard(orders: Orders, kind: string): Card {
  const { tables, me, source } = orders;
  const { wave } = source.state;
  const { count, cost, income, fromWave } = sendOf(tables, kind);
  const card = monsterCard(orders, kind, Math.max(wave, fromWave), "sent");
  const look = sendRefusal(tables, me, kind, wave) ? "" : "primary";
  return {
    ...card,
    title: `${card.title} ×${count}`,
    facts: [{ label: t(WORDS.income), value: signed(income) }, ...card.facts],
    button: source.room && (
      <button type="button" class={look} onClick={() => void orders.send(kind)}>
        {t(WORDS.send)} <b>{wave < fromWave ? t(WORDS.fromWave, { wave: fromWave }) : cost}</b>
      </button>
    ),
  };
}
