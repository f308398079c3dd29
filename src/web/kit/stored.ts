import { type Signal, signal } from "@preact/signals";

type Area = "localStorage" | "sessionStorage";

const PREFIX = "duskhold.";

const ofMatch = new Map<string, { matchId: string; value: Signal<unknown> }>();

write("localStorage", "works", true);
export const canStore = read("localStorage", "works") === true;

/** A signal that this browser keeps, and that all its tabs share. */
export function stored<T>(name: string, initial: T): Signal<T> {
  const value = kept("localStorage", name, initial);
  const catchUp = (): void => {
    const saved = read<T>("localStorage", name);
    if (saved !== undefined && JSON.stringify(saved) !== JSON.stringify(value.peek())) value.value = saved;
  };
  addEventListener("storage", ({ key }) => key === PREFIX + name && catchUp());
  // A page that was frozen, or kept for the Back button, has heard nothing meanwhile.
  addEventListener("pageshow", catchUp);
  addEventListener("visibilitychange", catchUp);
  return value;
}

/** A signal that outlasts a reload of this tab. */
export function storedInTab<T>(name: string, initial: T): Signal<T> {
  return kept("sessionStorage", name, initial);
}

/** A signal that outlasts a reload and a reconnection, and starts afresh in the next match. A watcher's is not kept. */
export function storedForMatch<T>(
  { state, watching }: { state: { matchId: string }; watching?: object },
  name: string,
  initial: T,
): Signal<T> {
  if (watching) return signal(initial);
  const { matchId } = state;
  const known = ofMatch.get(name);
  if (known?.matchId === matchId) return known.value as Signal<T>;
  const key = `match.${name}`;
  const saved = read<{ matchId: string; value: T }>("sessionStorage", key);
  const value = signal(saved?.matchId === matchId ? saved.value : initial);
  ofMatch.set(name, { matchId, value });
  value.subscribe((now) => ofMatch.get(name)?.value === value && write("sessionStorage", key, { matchId, value: now }));
  return value;
}

function kept<T>(area: Area, name: string, initial: T): Signal<T> {
  const value = signal(read<T>(area, name) ?? initial);
  value.subscribe((now) => write(area, name, now));
  return value;
}

/** Where storage is blocked, even naming it throws. */
function read<T>(area: Area, name: string): T | undefined {
  try {
    return JSON.parse(window[area].getItem(PREFIX + name) ?? "");
  } catch {
    return undefined;
  }
}

function write(area: Area, name: string, value: unknown): void {
  try {
    window[area].setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    // Blocked or full: the value lasts as long as the page.
  }
}
