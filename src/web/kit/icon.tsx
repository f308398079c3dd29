import type { JSX } from "preact";

const SPEAKER = "M4 9v6h4l5 4V5L8 9z";
const STROKES = {
  menu: "M4 7h16M4 12h16M4 17h16",
  chat: "M4 5h16v11H11l-5 4v-4H4z",
  people: "M6 8a3 3 0 1 0 6 0a3 3 0 1 0-6 0M3 19q0-5 6-5t6 5M15 5a3 3 0 0 1 0 6M18 14q3 1 3 5",
  cross: "M6 6l12 12M18 6L6 18",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  sound: `${SPEAKER}M16 9q2 3 0 6M19 6q4 6 0 12`,
  silence: `${SPEAKER}M17 10l4 4M21 10l-4 4`,
};

export function Icon({ name }: { name: keyof typeof STROKES }): JSX.Element {
  return (
    <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  );
}
