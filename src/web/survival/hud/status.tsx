import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { experienceToPass } from "../../../games/survival/content/content.ts";
import { Bar } from "../../kit/bar.tsx";
import { useSource } from "../../kit/room.ts";
import { storedForMatch } from "../../kit/stored.ts";
import { clock, t } from "../../kit/text.ts";
import { toast } from "../../kit/toast.ts";
import type { Actions } from "../actions.ts";
import { BIOMES } from "../art/land.ts";
import { sound } from "../sounds.ts";
import { type HudProps, useMe } from "./parts.tsx";

const WORDS = {
  hp: { en: "HP {hp}", ko: "체력 {hp}" },
  hunger: { en: "Food {hunger}", ko: "포만감 {hunger}" },
  level: { en: "Level {level}", ko: "레벨 {level}" },
  core: { en: "Core {hp}", ko: "코어 {hp}" },
  day: { en: "Day {day}", ko: "{day}일째 낮" },
  night: { en: "Night {day}", ko: "{day}일째 밤" },
  raiders: { en: "{count} left", ko: "적 {count}" },
  dusk: { en: "Night falls. Defend the core!", ko: "밤이 왔습니다. 코어를 지키세요!" },
  dawn: { en: "Dawn breaks.", ko: "날이 밝았습니다." },
};

export function Vitals({ actions }: HudProps): JSX.Element {
  const { hp, maxHp, hunger, level, experience } = useMe(actions);
  useRingNotice(actions);
  return (
    <div class="sv-vitals">
      <Bar value={hp} max={maxHp} color="#d9484f" label={t(WORDS.hp, { hp })} />
      <Bar value={hunger} max={actions.content.rules.maxHunger} color="#d98a2b" label={t(WORDS.hunger, { hunger })} />
      <Bar
        value={experience ?? 0}
        max={experienceToPass(actions.content, level)}
        color="#6a72d9"
        label={t(WORDS.level, { level })}
      />
    </div>
  );
}

export function Calendar({ actions }: HudProps): JSX.Element {
  const { day, night, secondsLeft, raidersLeft, coreHp, coreMaxHp } = useSource(actions.source);
  const shownSeconds = useSecondsBetween(secondsLeft);
  const wasNight = useRef(night);
  useEffect(() => {
    if (night === wasNight.current) return;
    wasNight.current = night;
    toast(t(night ? WORDS.dusk : WORDS.dawn), night ? "bad" : "info");
    sound(night ? "dusk" : "dawn");
  }, [night]);
  return (
    <div class="sv-calendar" data-night={night}>
      <i />
      <b>{t(night ? WORDS.night : WORDS.day, { day })}</b>
      <span class="bad">{raidersLeft > 0 && t(WORDS.raiders, { count: raidersLeft })}</span>
      <time>{clock(shownSeconds)}</time>
      <Bar value={coreHp} max={coreMaxHp} color="#b98a1e" label={t(WORDS.core, { hp: coreHp })} />
    </div>
  );
}

/** Names each ring when the player first walks into it. */
function useRingNotice({ source, landscape, me }: Actions): void {
  const biome = landscape.biomeAt(me);
  useEffect(() => {
    if (source.watching) return;
    const furthest = storedForMatch(source, "survival.furthestRing", 0);
    if (BIOMES.indexOf(biome) <= furthest.peek()) return;
    furthest.value = BIOMES.indexOf(biome);
    toast(t(biome.name));
  }, [biome]);
}

/** The server tells the time every other second. */
function useSecondsBetween(told: number): number {
  const [outdated, setOutdated] = useState<number>();
  useEffect(() => {
    const timer = setTimeout(() => setOutdated(told), 1000);
    return () => clearTimeout(timer);
  }, [told]);
  return outdated === told ? told - 1 : told;
}
