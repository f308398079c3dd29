import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { TICKS_PER_SECOND } from "../../../engine/time.ts";
import { isTouch } from "../../kit/keys.ts";
import { useSource } from "../../kit/room.ts";
import { stored } from "../../kit/stored.ts";
import { type Text, t } from "../../kit/text.ts";
import type { Orders } from "../orders.ts";

interface Step {
  /** The styles light up the controls of the step with this name. */
  name: string;
  text: Text;
  touchText?: Text;
  /** Without this, the player says when. */
  isDone?(orders: Orders): boolean;
}

const STEPS: Step[] = [
  {
    name: "build",
    text: {
      en: "Build: drag a tower from the shop to the roadside.",
      ko: "건설: 상점의 타워를 길 옆으로 끌어 놓으세요.",
    },
    isDone: ({ me, tables }) => me.towers.size > tables.rules.startingTowers,
  },
  {
    name: "upgrade",
    text: { en: "Upgrade: click one of your towers, then Upgrade.", ko: "강화: 내 타워를 클릭하고 강화를 누르세요." },
    touchText: { en: "Upgrade: tap one of your towers, then Upgrade.", ko: "강화: 내 타워를 누르고 강화를 누르세요." },
    isDone: ({ me }) => [...me.towers.values()].some(({ tier }) => tier > 1),
  },
  {
    name: "send",
    text: { en: "Attack: click a monster in the red shop.", ko: "공격: 빨간 상점의 몬스터를 클릭하세요." },
    touchText: {
      en: "Attack: tap a monster in the red shop, then Send.",
      ko: "공격: 빨간 상점의 몬스터를 고르고 보내기를 누르세요.",
    },
    isDone: ({ me, tables }) => me.queuedSends > 0 || me.income !== tables.rules.startingIncome,
  },
  {
    name: "income",
    text: {
      en: "Sending raised your income to {income} every {seconds} s, for good. Send early, and you can afford more towers than your rival later.",
      ko: "몬스터를 보내 수입이 {seconds}초마다 {income}골드로 올랐습니다. 일찍 보낼수록 나중에 상대보다 타워를 더 세울 수 있습니다.",
    },
  },
];

const WORDS = {
  skip: { en: "Skip", ko: "건너뛰기" },
  done: { en: "Got it", ko: "알겠어요" },
};

const stepsTaken = stored("tower-defense.lesson", 0);

/** Teaches by doing, in a browser's first match against a bot. */
export function Lesson({ orders }: { orders: Orders }): JSX.Element | null {
  const { source, tables, me, rival } = orders;
  const { phase } = useSource(source);
  const step = rival.bot && phase === "playing" ? STEPS[stepsTaken.value] : undefined;
  const isDone = step?.isDone?.(orders);
  useEffect(() => {
    if (step && isDone) stepsTaken.value = STEPS.indexOf(step) + 1;
  }, [step, isDone]);
  if (!step) return null;

  const values = { income: me.income, seconds: tables.rules.incomeTicks / TICKS_PER_SECOND };
  const finish = (): void => {
    stepsTaken.value = STEPS.length;
  };
  return (
    <aside class="td-lesson" data-step={step.name}>
      <p role="status">
        <b>{`${stepsTaken.value + 1}/${STEPS.length}`}</b> {t((isTouch && step.touchText) || step.text, values)}
      </p>
      <button type="button" class={step.isDone ? "small" : "small primary"} onClick={finish}>
        {t(step.isDone ? WORDS.skip : WORDS.done)}
      </button>
    </aside>
  );
}
