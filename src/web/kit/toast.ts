import { signal } from "@preact/signals";

export interface Toast {
  text: string;
  mood: "info" | "bad";
}

const MAX_TOASTS = 3;
const SHOWN_MS = 3500;

export const toasts = signal<readonly Toast[]>([]);

/** A passing notice. Saying the same thing again only prolongs it. */
export function toast(text: string, mood: Toast["mood"] = "info"): void {
  const added = { text, mood };
  toasts.value = [...toasts.peek().filter((shown) => shown.text !== text), added].slice(-MAX_TOASTS);
  setTimeout(() => {
    toasts.value = toasts.value.filter((shown) => shown !== added);
  }, SHOWN_MS);
}
