import { createHash } from "node:crypto";
import { type Metadata, type Schema, TypeContext } from "@colyseus/schema";
import { PlayerState } from "../engine/state.ts";

export type SchemaClass = typeof Schema;
export type Element = string | SchemaClass;
export type Quantized = { min: number; max: number; bits: number; wrap: boolean };
export type FieldType = Element | Record<string, Element> | { quantized: Quantized };
type StateClass = new () => Schema;

const HASH_DIGITS = 12;

/** Changes with the name, order or type of any field that this state can send, and with nothing else. */
export function schemaHash(State: StateClass): string {
  const classes = heldClasses([State]);
  const layout = classes.map((schemaClass) =>
    fieldsOf(schemaClass).map(([name, type]) => [
      name,
      wireTypeOf(type),
      classesIn(type).map((held) => classes.indexOf(held)),
    ]),
  );
  return createHash("sha256").update(JSON.stringify(layout)).digest("hex").slice(0, HASH_DIGITS);
}

/** The join option `schema`. It names every room that a client knows, since a code or a rejoin may lead to any. */
export function schemaOption(rooms: readonly { name: string; State: StateClass }[]): string {
  return rooms.map(({ name, State }) => `${encodeURIComponent(name)}:${schemaHash(State)}`).join(",");
}

/** Whether a client that sent this `schema` would misread the room. One that sends none reads the handshake instead. */
export function isOutdated(offered: unknown, roomName: string, State: StateClass): boolean {
  if (offered === undefined || offered === null) return false;
  return typeof offered !== "string" || !offered.split(",").includes(schemaOption([{ name: roomName, State }]));
}

/** In the order of their indexes, inherited ones first. */
export function fieldsOf(schemaClass: SchemaClass): [string, FieldType][] {
  const metadata = schemaClass[Symbol.metadata] as Metadata | undefined;
  const fields: [string, FieldType][] = [];
  // Counted, because a deprecated field keeps its index but is not enumerable.
  for (let field = metadata?.[0]; field; field = metadata?.[fields.length])
    fields.push([field.name, field.type as FieldType]);
  return fields;
}

/** These states and every class that they can hold, in an order that does not depend on the order of imports. */
export function heldClasses(roots: readonly StateClass[]): SchemaClass[] {
  const classes = new Set(roots as SchemaClass[]);
  for (const schemaClass of classes) {
    for (const held of fieldsOf(schemaClass).flatMap(([, type]) => classesIn(type))) classes.add(held);
  }
  return [...classes];
}

/** A field can also hold the subclasses of its class. Those of a player are other games' players, and never do. */
function classesIn(type: FieldType): SchemaClass[] {
  if (typeof type === "string") return [];
  if (typeof type === "object") return "quantized" in type ? [] : Object.values(type).flatMap(classesIn);
  if (type === (PlayerState as unknown) || type.prototype instanceof PlayerState) return [type];
  const subclasses = [...(TypeContext.inheritedTypes.get(type) ?? [])].sort((a, b) => (a.name < b.name ? -1 : 1));
  return [type, ...subclasses.flatMap(classesIn)];
}

function wireTypeOf(type: FieldType): unknown {
  if (typeof type !== "object") return typeof type === "string" ? type : "ref";
  if (!("quantized" in type)) return Object.entries(type).map(([kind, element]) => [kind, wireTypeOf(element)]);
  const { min, max, bits, wrap } = type.quantized as Quantized;
  return ["quantized", min, max, bits, wrap];
}
