import type { Client } from "@colyseus/core";
import { Metadata } from "@colyseus/schema";

/** Whether a class, or one within it, has a `.view()` field. Colyseus's own answer counts every subclass that any game has declared. */
export function hasViewFields(type: unknown, seen: Set<unknown> = new Set()): boolean {
  if (typeof type === "object" && type) return Object.values(type).some((element) => hasViewFields(element, seen));
  if (typeof type !== "function" || seen.has(type)) return false;
  seen.add(type);
  const metadata = Reflect.get(type, Symbol.metadata) as Metadata;
  return Object.values(Metadata.getFields(type)).some(
    (field, index) => Metadata.hasViewTagAtIndex(metadata, index) || hasViewFields(field, seen),
  );
}

/** A view that was filled before the full state would otherwise say it all again in the next patch. */
export function forgetViewChanges(client: Client): void {
  client.view?.changes.clear();
}
