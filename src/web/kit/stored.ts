import { effect, type Signal, signal } from "@preact/signals";

/** A signal that outlasts a reload. `sessionStorage` keeps it to one tab. */
export function stored<T>(name: string, initial: T, storage: Storage = localStorage): Signal<T> {
  const key = `duskhold.${name}`;
  const saved = storage.getItem(key);
  const value = signal<T>(saved === null ? initial : JSON.parse(saved));
  effect(() => storage.setItem(key, JSON.stringify(value.value)));
  return value;
}
