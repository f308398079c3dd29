import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { dateText, t } from "../kit/text.ts";
import { identity } from "../session/identity.ts";

const WORDS = {
  until: { en: "The ban ends on {date}. Reason: {reason}", ko: "{date}까지 정지됩니다. 사유: {reason}" },
  forGood: { en: "The ban does not end. Reason: {reason}", ko: "영구 정지입니다. 사유: {reason}" },
};

/** Why and until when, if the call was refused because of a ban. */
export function banText(error: unknown): string | undefined {
  const { data } = error as { data?: { error?: string; reason: string; until: string | null } };
  if (data?.error !== "banned") return undefined;
  const { reason, until } = data;
  return until ? t(WORDS.until, { reason, date: dateText(until, "short") }) : t(WORDS.forGood, { reason });
}

/** A closed socket carries only a code, so the rest is asked of a sign-in. */
export function BanDetails(): JSX.Element {
  const [text, setText] = useState<string>();
  useEffect(() => void identity.renew().catch((error) => setText(banText(error))), []);
  return <p>{text}</p>;
}
