import { stored } from "./stored.ts";

export interface Text {
  en: string;
  ko: string;
}
export type Words = Record<string, Text>;
export type Language = keyof Text;

const preferred = navigator.languages.map((tag) => tag.split("-")[0]).find((code) => code === "en" || code === "ko");

export const language = stored<Language>("language", preferred ?? "en");

/** The text in the player's language, with each `{name}` filled in. */
export function t(text: Text, values: Record<string, string | number> = {}): string {
  return text[language.value].replace(/\{(\w+)\}/g, (slot, name: string) => String(values[name] ?? slot));
}

export function clock(seconds: number): string {
  const whole = Math.max(0, Math.floor(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** A moment from the server, in the player's language and time zone. */
export function dateText(moment: string | number, timeStyle?: "short"): string {
  return new Date(moment).toLocaleString(language.value, { dateStyle: "medium", timeStyle });
}
