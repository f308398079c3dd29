import { expect, it } from "vitest";
import { cleanText } from "../../src/protocol/text.ts";

it.each([
  ["김철수".normalize("NFD"), "김철수"],
  ["Zoe\u0308  de\u00a0Vries ", "Zoë de Vries"],
  ["👩‍👩‍👧‍👦".repeat(20), "👩‍👩‍👧‍👦".repeat(20)],
  ["🏴󠁧󠁢󠁷󠁬󠁳󠁿🇰🇷", "🏴󠁧󠁢󠁷󠁬󠁳󠁿🇰🇷"],
  ["<b>'; --", "<b>'; --"],
  ["مريم", "مريم"],
])("accepts %s", (raw, text) => {
  expect(cleanText(raw, 20)).toEqual({ text });
});

it.each([
  ["nothing", "", "length"],
  ["only spaces", "   ", "length"],
  ["21 characters", "가".repeat(21), "length"],
  ["a line break", "a\nb", "characters"],
  ["an escape", "\u001b[31mred", "characters"],
  ["a NUL", "a\0", "characters"],
  ["a direction override", "abc\u202edef", "characters"],
  ["a direction isolate", "\u2066abc", "characters"],
  ["half a surrogate pair", "a\ud83d", "characters"],
  ["a tower of accents", `a${"\u0301".repeat(40)}`, "characters"],
  ["zero-width spaces", "\u200b\u200d", "invisible"],
  ["the Hangul filler", "\u3164", "invisible"],
  ["blank Braille", "\u2800", "invisible"],
])("refuses %s", (_what, raw, problem) => {
  expect(cleanText(raw, 20)).toEqual({ problem });
});
