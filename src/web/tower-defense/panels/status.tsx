import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { TICKS_PER_SECOND } from "../../../engine/time.ts";
import { MONSTERS } from "../../../games/tower-defense/content/monsters.ts";
import { RULES } from "../../../games/tower-defense/content/rules.ts";
import type { DuelPlayer } from "../../../games/tower-defense/state.ts";
import { Bar } from "../../kit/bar.tsx";
import { nameText } from "../../kit/names.ts";
import { request, useRoomState } from "../../kit/room.ts";
import { t } from "../../kit/text.ts";
import { OWN_PALETTE, RIVAL_PALETTE } from "../art/ground.ts";
import type { Orders } from "../orders.ts";
import { type Cue, sound } from "../sounds.ts";
import { MONSTER_WORDS, WORDS } from "../words.ts";
import { MonsterIcon } from "./icon.tsx";

const SECOND_THOUGHTS_MS = 3000;

function secondsUntil(tick: number, { clockTick }: { clockTick: number }): number {
  return Math.ceil((tick - clockTick) / TICKS_PER_SECOND);
}

function useCueOnChange(value: number, cue: Cue): void {
  const first = useRef(value);
  useEffect(() => {
    if (value !== first.current) sound(cue);
  }, [value, cue]);
}

function castleBar({ baseHp }: DuelPlayer, color: string): JSX.Element {
  return <Bar value={baseHp} max={RULES.baseHp} color={color} label={`${t(WORDS.castle)} ${baseHp}`} />;
}

export function OwnStatus({ orders: { room, me } }: { orders: Orders }): JSX.Element {
  const state = useRoomState(room);
  useCueOnChange(state.nextIncomeTick, "income");
  return (
    <section class="td-status">
      <b class="td-gold" key={state.nextIncomeTick} title={t(WORDS.gold)}>
        {me.gold}
      </b>
      <span class="td-income td-gain" title={t(WORDS.income)}>
        {t(WORDS.incomeIn, { gold: me.income, seconds: secondsUntil(state.nextIncomeTick, state) })}
      </span>
      <span class="td-kills muted">{t(WORDS.kills, { n: me.score })}</span>
      {castleBar(me, OWN_PALETTE.banner)}
    </section>
  );
}

export function RivalStatus({ orders: { room }, rival }: { orders: Orders; rival: DuelPlayer }): JSX.Element {
  useRoomState(room);
  return (
    <section class="td-rival">
      <h3>
        <span>{nameText(rival)}</span>
        {rival.bot && <small>{t(WORDS.bot)}</small>}
        {!rival.connected && <small>{t(WORDS.away)}</small>}
      </h3>
      {castleBar(rival, RIVAL_PALETTE.banner)}
      <p class="muted">
        <span>{`${t(WORDS.income)} ${rival.income}`}</span>
        <span>{`${t(WORDS.gold)} ${rival.gold}`}</span>
        <span>{t(WORDS.kills, { n: rival.score })}</span>
      </p>
    </section>
  );
}

export function NextWave({ orders: { room } }: { orders: Orders }): JSX.Element {
  const state = useRoomState(room);
  useCueOnChange(state.wave, "wave");
  const hasBoss = state.nextWave.some(({ kind }) => MONSTERS[kind].boss);
  return (
    <section class={hasBoss ? "td-wave td-boss" : "td-wave"}>
      <h3>{t(WORDS.nextWave, { wave: state.wave + 1, seconds: secondsUntil(state.nextWaveTick, state) })}</h3>
      {state.nextWave.map(({ kind, count }) => (
        <p key={kind}>
          <MonsterIcon kind={kind} />
          <b>
            <span class="td-kind">{t(MONSTER_WORDS[kind].name)}</span> ×{count}
          </b>
          <span class="muted">{t(MONSTER_WORDS[kind].about)}</span>
        </p>
      ))}
    </section>
  );
}

/** It takes two presses, so that a stray one does not lose the match. */
export function Surrender({ orders: { room } }: { orders: Orders }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setAsking(false), SECOND_THOUGHTS_MS);
    return () => clearTimeout(timer);
  }, [isAsking]);
  const press = (): void => (isAsking ? void request(room, "surrender") : setAsking(true));
  return (
    <button type="button" class={`td-surrender small ${isAsking ? "danger" : "quiet"}`} onClick={press}>
      {t(isAsking ? WORDS.reallySurrender : WORDS.surrender)}
    </button>
  );
}
