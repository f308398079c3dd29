import { type SchemaType, schema, t } from "@colyseus/schema";

export const PartyMember = schema(
  { id: t.string().default(""), name: t.string().default(""), connected: t.boolean().default(true) },
  "PartyMember",
);
export type PartyMember = SchemaType<typeof PartyMember>;

/** A group of friends. `queuedFor` names the game whose ranked queue they wait in. */
export const PartyState = schema(
  { hostId: t.string().default(""), players: t.map(PartyMember), queuedFor: t.string().default("") },
  "PartyState",
);
export type PartyState = SchemaType<typeof PartyState>;
