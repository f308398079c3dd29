import { schema, t } from "@colyseus/schema";
import { expect, test } from "vitest";
import { MatchState, PlayerState } from "../../src/engine/state.ts";
import { RankedState } from "../../src/protocol/ranked-state.ts";
import { isOutdated, schemaHash, schemaOption } from "../../src/protocol/schema-hash.ts";

const yard = (fields: any, holder: (held: any) => any = t.map) =>
  schema({ things: holder(schema(fields, "Thing")) }, "Yard");

test("the hash is the same in every release, or built clients would be refused", () => {
  expect(schemaHash(yard({ x: t.uint8() }))).toBe("801d697fcb80");
});

test("any change to the wire layout changes the hash", () => {
  const [x, y] = [t.uint8(), t.uint8()];
  const states = [
    yard({ x, y }),
    yard({ y, x }),
    yard({ x }),
    yard({ x, z: y }),
    yard({ x, y: t.uint16() }),
    yard({ x, y }, t.array),
    yard({ x, y }, t.ref),
    yard({ x: t.array("uint8") }),
    yard({ x: t.array("int8") }),
    yard({ x: t.quantized({ min: 0, max: 1, bits: 8 }) }),
    yard({ x: t.quantized({ min: 0, max: 2, bits: 8 }) }),
  ];
  expect(new Set(states.map(schemaHash)).size).toBe(states.length);
});

test("defaults, views and unsent fields do not", () => {
  expect(schemaHash(yard({ x: t.uint8().default(3).view(), secret: t.uint8().noSync() }))).toBe(
    schemaHash(yard({ x: t.uint8() })),
  );
});

test("a subclass that a field can hold counts, in whatever order it was declared, and may hold its own kind", () => {
  const hashWith = (...names: string[]) => {
    const Thing = schema({ x: t.uint8() }, "Thing");
    for (const name of names) Thing.extend({ [name]: t.map(Thing) }, name);
    return schemaHash(schema({ things: t.map(Thing) }, "Yard"));
  };
  expect(hashWith("Crate", "Bag")).toBe(hashWith("Bag", "Crate"));
  expect(hashWith("Crate")).not.toBe(hashWith());
});

test("other games in the process do not count", () => {
  const before = schemaHash(RankedState);
  MatchState.extend({ players: t.map(PlayerState.extend({ hat: t.uint8() }, "Hatter")) }, "HatState");
  expect(schemaHash(RankedState)).toBe(before);
});

test("a client is outdated only for a room whose layout it does not have", () => {
  const [Old, New] = [yard({ x: t.uint8() }), yard({ x: t.uint16() })];
  const offered = schemaOption(["tag", "a,b"].map((name) => ({ name, State: Old })));
  expect([isOutdated(offered, "tag", Old), isOutdated(offered, "a,b", Old)]).toEqual([false, false]);
  expect([isOutdated(offered, "tag", New), isOutdated(offered, "ag", Old)]).toEqual([true, true]);
  expect([undefined, null].map((none) => isOutdated(none, "tag", New))).toEqual([false, false]);
  expect(["", 7, [offered]].map((odd) => isOutdated(odd, "tag", Old))).toEqual([true, true, true]);
});
