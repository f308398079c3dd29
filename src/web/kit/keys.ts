import { useLayoutEffect, useRef } from "preact/hooks";

/** Values of `event.code`, which name a key's place and so hold on every keyboard layout. */
type Codes = string | readonly string[];
type KeyHandler = (event: KeyboardEvent) => void;

export const isTouch = matchMedia("(pointer: coarse)").matches;

const TEXT_FIELDS = "input, textarea, select";
const held = new Set<string>();

function isForGame(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.altKey || event.metaKey || document.querySelector("dialog[open]")) return false;
  return !(event.target instanceof Element && event.target.matches(TEXT_FIELDS));
}

addEventListener("keydown", (event) => {
  if (isForGame(event)) held.add(event.code);
  // macOS reports no release for a key that is let go while Command is down.
  else held.clear();
});
addEventListener("keyup", (event) => held.delete(event.code));
// After each of these, a key's release may go to someone else.
for (const type of ["blur", "contextmenu", "visibilitychange"]) {
  addEventListener(type, (event) => event.defaultPrevented || held.clear());
}
addEventListener("focusin", ({ target }) => {
  if (target instanceof Element && target.closest(`${TEXT_FIELDS}, dialog`)) held.clear();
});

export function isHeld(...codes: string[]): boolean {
  return codes.some((code) => held.has(code));
}

/** Calls the handler once for each press, and returns the way to stop. */
export function onKey(codes: Codes, handler: KeyHandler): () => void {
  const wanted = [codes].flat();
  const listener = (event: KeyboardEvent): void => {
    if (!wanted.includes(event.code) || !isForGame(event) || pressesButton(event)) return;
    event.preventDefault();
    if (!event.repeat) handler(event);
  };
  addEventListener("keydown", listener);
  return () => removeEventListener("keydown", listener);
}

export function useKey(codes: Codes, handler: KeyHandler): void {
  const latest = useRef(handler);
  latest.current = handler;
  useLayoutEffect(() => onKey(codes, (event) => latest.current(event)), [String(codes)]);
}

/** Someone who has tabbed to a button expects Enter to press it. */
function pressesButton({ key, target }: KeyboardEvent): boolean {
  return key === "Enter" && target instanceof Element && target.matches("button, a");
}
