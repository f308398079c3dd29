import type { JSX } from "preact";
import { TICKS_PER_SECOND } from "../../../engine/time.ts";
import type { DuelPlayer, DuelSample, TowerDefenseState } from "../../../games/tower-defense/state.ts";
import type { ScreenProps } from "../../kit/client.ts";
import { useRoomState } from "../../kit/room.ts";
import { clock, type Text, t } from "../../kit/text.ts";
import { type Cause, causeOf, type Standing, spent } from "../cause.ts";

const CHARTS: [title: Text, read: (sample: DuelSample) => number][] = [
  [{ en: "Income", ko: "수입" }, (sample) => sample.income],
  [{ en: "Spent", ko: "지출" }, spent],
  [{ en: "Leaks", ko: "성 피해" }, (sample) => sample.leaked],
];

const CAUSES: Record<Cause["name"], Text> = {
  income: {
    en: "Income decided it: {winner} against {loser}. Sending raises it.",
    ko: "수입이 갈랐습니다: {winner} 대 {loser}. 몬스터를 보내면 오릅니다.",
  },
  unspent: { en: "The loser left {loser} gold unspent.", ko: "진 쪽이 {loser}골드를 쓰지 않고 남겼습니다." },
  towers: {
    en: "Towers decided it: {winner} gold against {loser}.",
    ko: "타워가 갈랐습니다: {winner}골드 대 {loser}골드.",
  },
  sends: {
    en: "Attacks decided it: {winner} gold against {loser}.",
    ko: "공격이 갈랐습니다: {winner}골드 대 {loser}골드.",
  },
  close: {
    en: "The choice and placing of towers decided it.",
    ko: "타워의 종류와 위치가 갈랐습니다.",
  },
};

const WORDS = {
  you: { en: "You", ko: "나" },
  rival: { en: "Rival", ko: "상대" },
};

/** Why the match went as it did: both players' income, spending and leaks over time. */
export function Summary({ room, playerId }: ScreenProps<TowerDefenseState>): JSX.Element | null {
  const { players, reason } = useRoomState(room);
  const me = players.get(playerId);
  const rival = [...players.values()].find((player) => player !== me);
  const lastTick = me?.history.at(-1)?.tick;
  if (!me || !rival || !lastTick) return null;
  const [winner, loser] = me.result === "win" ? [me, rival] : [rival, me];
  const wasPlayedOut = winner.result === "win" && (reason === "base-fell" || reason === "time");
  const cause = wasPlayedOut ? causeOf(standingOf(winner), standingOf(loser)) : undefined;
  return (
    <div class="td-summary">
      {cause && <p class="td-cause">{t(CAUSES[cause.name], { ...cause })}</p>}
      {CHARTS.map(([title, read]) => {
        const most = Math.max(1, ...me.history.map(read), ...rival.history.map(read));
        const line = ({ history }: DuelPlayer): string =>
          history.map((sample) => `${(100 * sample.tick) / lastTick},${100 - (100 * read(sample)) / most}`).join(" ");
        return (
          <figure key={title.en}>
            <figcaption>{t(title)}</figcaption>
            <svg viewBox="-2 -6 104 112" preserveAspectRatio="none" aria-hidden="true">
              <polyline class="td-mine" points={line(me)} />
              <polyline class="td-rivals" points={line(rival)} />
            </svg>
            <b class="td-mine">{read(lastOf(me))}</b> : <b class="td-rivals">{read(lastOf(rival))}</b>
          </figure>
        );
      })}
      <p class="td-legend">
        <span class="td-mine">{t(WORDS.you)}</span>
        <span class="td-rivals">{t(WORDS.rival)}</span>
        {`0:00 – ${clock(lastTick / TICKS_PER_SECOND)}`}
      </p>
    </div>
  );
}

function lastOf({ history }: DuelPlayer): DuelSample {
  return history.at(-1) as DuelSample;
}

function standingOf(player: DuelPlayer): Standing {
  const { income, towerGold, sendGold } = lastOf(player);
  return { income, towerGold, sendGold, gold: player.gold };
}
