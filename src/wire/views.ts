import type { Client } from "@colyseus/core";
import { Metadata } from "@colyseus/schema";

/** Colyseus's own answer counts every subclass that any game has declared. */
export function hasViewFields(type: object): boolean {
  const metadata = (type as { [Symbol.metadata]: Metadata })[Symbol.metadata];
  return Object.keys(Metadata.getFields(type)).some((_name, index) => Metadata.hasViewTagAtIndex(metadata, index));
}

/** A view that was filled before the full state would otherwise say it all again in the next patch. */
export function forgetViewChanges(client: Client): void {
  client.view?.changes.clear();
}
