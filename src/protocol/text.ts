export const MAX_NAME_CHARACTERS = 20;
export const MAX_CHAT_CHARACTERS = 200;

export type TextProblem = "length" | "characters" | "invisible";

/** Controls, line breaks, halves of surrogate pairs, and the marks that reorder the text around them. */
const FORBIDDEN = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/u;
/** U+2800 is the blank Braille pattern, a symbol that draws nothing. */
const VISIBLE = /[^\p{Default_Ignorable_Code_Point}\p{White_Space}\p{M}\p{Cf}\u2800]/u;
/** The longest emoji has 15 units. Without a bound, one character could be a tower of accents. */
const MAX_UNITS_PER_CHARACTER = 16;

const graphemes = new Intl.Segmenter();

/** Normalises a name or a chat line, and counts its characters as a person would. */
export function cleanText(raw: string, maxCharacters: number): { text: string } | { problem: TextProblem } {
  const text = raw
    .normalize("NFC")
    .trim()
    .replace(/\p{Zs}+/gu, " ");
  if (text.length === 0 || text.length > maxCharacters * MAX_UNITS_PER_CHARACTER) return { problem: "length" };
  if (FORBIDDEN.test(text)) return { problem: "characters" };
  const characters = Array.from(graphemes.segment(text), ({ segment }) => segment);
  if (characters.length > maxCharacters) return { problem: "length" };
  if (characters.some((character) => character.length > MAX_UNITS_PER_CHARACTER)) return { problem: "characters" };
  return VISIBLE.test(text) ? { text } : { problem: "invisible" };
}
