import fc from "fast-check";
import { expect, it } from "vitest";
import { mapFromRows } from "../../src/entry/engine.ts";
import { survival } from "../../src/games/survival/game.ts";
import { spawnMonster } from "../../src/games/survival/monsters/monsters.ts";
import { hurt } from "../../src/games/survival/players/survivors.ts";
import { belongings, countIn } from "../../src/games/survival/slots.ts";
import { loadMaps } from "../../src/maps/catalogue.ts";
import { arena, give } from "./arena.ts";
import RELEASE_SAVES from "./release-saves.json" with { type: "json" };

/** A save as the first release wrote it. Every later release must still open it. */
const FORMAT_1 = {
  format: 1,
  characterType: "guardian",
  hp: 61,
  hunger: 42,
  level: 7,
  experience: 33,
  weapon: "iron-axe",
  armour: "hide-coat",
  inventory: [{ slot: 5, kind: "pie", count: 2 }],
  chest: [{ slot: 17, kind: "ember", count: 3 }],
  setAside: [],
  places: [{ mapId: "meadow", x: 1234, y: 2345 }],
};

it("restores a character exactly, and saves it back unchanged", () => {
  const { ann, saved } = arena({ character: FORMAT_1 });
  expect(ann).toMatchObject({ x: 1234, y: 2345, hp: 61, hunger: 42, level: 7, weapon: "iron-axe" });
  expect(saved()).toEqual(FORMAT_1);
});

// The first release wrote these after two nights of play. Between them they hold every item that it had.
it.each(RELEASE_SAVES)("opens a level $level character of the first release whole", (character) => {
  const { ann, run, saved } = arena({ character }, loadMaps().get("wilds"));
  const worn = [character.weapon, character.armour].map((kind) => ({ kind, count: 1 }));
  const stacks = [...character.inventory, ...character.chest, ...worn].map(({ kind, count }) => ({ kind, count }));
  expect(belongings(ann)).toEqual(stacks);
  run(1);
  expect(saved()).toEqual(character);
});

it("changes its type only when one is given", () => {
  expect(arena({ character: FORMAT_1, options: {} }).ann.characterType).toBe("guardian");
  expect(arena({ character: FORMAT_1, options: { characterType: "forager" } }).saved()).toEqual({
    ...FORMAT_1,
    characterType: "forager",
  });
});

it("gives starter items once", () => {
  const { act, saved } = arena();
  for (const slot of [0, 1]) act("drop", { slot });
  expect(belongings(arena({ character: saved() }).ann)).toEqual([]);
});

it("keeps a place for each map", () => {
  const elsewhere = arena({ character: FORMAT_1 }, mapFromRows("cell", ["S."]));
  expect(elsewhere.ann).toMatchObject({ x: 50, y: 50 });
  expect(arena({ character: elsewhere.saved() }).ann).toMatchObject({ x: 1234, y: 2345 });
});

it.each([
  ["inside a wall", { x: 140, y: 50 }, { x: 50, y: 50 }],
  ["sealed off", { x: 550, y: 50 }, { x: 350, y: 50 }],
  ["off the map", { x: -4000, y: 90000 }, { x: 50, y: 150 }],
])("moves a place that is now %s to the nearest floor", (_, place, floor) => {
  const map = mapFromRows("changed", [".#.S#.", "....##"]);
  expect(arena({ character: { places: [{ mapId: "changed", ...place }] } }, map).ann).toMatchObject(floor);
});

it("moves out of a wall that was built while it was away", () => {
  const { match, world, ann, act } = arena();
  give(world, ann, "wall");
  act("build", { x: 750, y: 550 });
  const bob = match.join("bob", "Bob", { character: { places: [{ mapId: "meadow", x: 770, y: 550 }] } });
  expect(bob).toMatchObject({ x: 850, y: 550 });
});

it("keeps items and fields that it does not know, for a release that does", () => {
  const inventory = [
    { slot: 0, kind: "moon-cheese", count: 9 },
    { slot: 1, kind: "pie", count: 25 },
    { slot: 40, kind: "iron", count: 2 },
  ];
  const { ann, saved } = arena({ character: { ...FORMAT_1, inventory, weapon: "laser", pet: "owl" } });
  expect([ann.level, ann.weapon, countIn(ann.chest, "pie"), countIn(ann.chest, "iron")]).toEqual([7, "", 5, 2]);
  const setAside = [
    { kind: "moon-cheese", count: 9 },
    { kind: "laser", count: 1 },
  ];
  expect(saved()).toMatchObject({ pet: "owl", setAside });
  expect(arena({ character: saved() }).saved()).toEqual(saved());
  expect(countIn(arena({ character: { setAside: [{ kind: "stew", count: 2 }] } }).ann.chest, "stew")).toBe(2);
});

it("saves back a type and a level that only another release has", () => {
  const character = { ...FORMAT_1, characterType: "wizard", level: 45, experience: 9000 };
  const { ann, saved } = arena({ character });
  expect(ann).toMatchObject({ characterType: "warrior", level: 30 });
  expect(saved()).toEqual(character);
});

it("leaves a save of a later format as it is, and lends its owner an empty stand-in", () => {
  const character = { ...FORMAT_1, format: 2, hp: 6100, chest: { pages: [["ember", 3]] } };
  const { ann, run, saved } = arena({ character });
  run(40);
  expect([ann.alive, ann.level, belongings(ann)]).toEqual([true, 1, []]);
  expect(saved()).toEqual(character);
});

it("rounds a fraction rather than resetting it, and keeps a save that it cannot read at all", () => {
  const places = [{ mapId: "meadow", x: 1234.2, y: 2344.9 }];
  expect(arena({ character: { ...FORMAT_1, hp: 61.2, level: 7.1, places } }).saved()).toEqual(FORMAT_1);
  expect(arena({ character: [FORMAT_1] }).saved().unreadable).toEqual([FORMAT_1]);
});

it("opens a save with any one field damaged, within bounds and with the rest whole", () => {
  const property = fc.property(fc.constantFrom(...Object.keys(FORMAT_1)), fc.jsonValue(), (field, value) => {
    const { run, saved } = arena({ character: { ...FORMAT_1, [field]: value } });
    run(1);
    expect(saved()[field === "inventory" ? "chest" : "inventory"]).toEqual(
      FORMAT_1[field === "inventory" ? "chest" : "inventory"],
    );
  });
  fc.assert(property, { seed: 1 });
});

it("has 5 s to look round in a world that it founds, and none in one that it rejoins", () => {
  const { match, world, ann, run, saved, join } = arena({ character: FORMAT_1 });
  const { shown } = spawnMonster(world, "slime", { x: ann.x + 200, y: ann.y });
  run(99);
  expect(shown.targetId).toBe("");
  run(1);
  expect(shown.targetId).toBe("ann");
  join("bob", { x: 5000, y: 500 });
  match.leave("ann");
  match.join("ann", "Ann", { character: saved() });
  run(1);
  expect(shown.targetId).toBe("ann");
});

it("stays dead across a quit, in the same run and in a new one, until a dawn", () => {
  const { match, world, ann, join, saved } = arena();
  join("bob", { x: 2000, y: 500 });
  hurt(world, ann, 100);
  match.leave("ann");
  expect(match.join("ann", "Ann", { character: saved() })).toMatchObject({ alive: false, hp: 0 });

  const next = arena({ character: saved() });
  next.run(299);
  expect([next.ann.alive, next.state.night]).toEqual([false, true]);
  next.run(1);
  expect([next.ann.alive, next.ann.score, next.state.day, next.state.secondsLeft]).toEqual([true, 0, 1, 180]);
  expect([countIn(next.ann.inventory, "berries"), countIn(next.ann.chest, "berries")]).toEqual([0, 4]);
});

it("takes a gift into the bag, then the chest, and keeps what is left for later", () => {
  const { world, ann, run, saved } = arena();
  expect(survival.receive!(world, ann, { kind: "pie", count: 700 })).toBeUndefined();
  run(1);
  expect([countIn(ann.inventory, "pie"), countIn(ann.chest, "pie"), saved().setAside]).toEqual([
    320,
    360,
    [{ kind: "pie", count: 20 }],
  ]);
});

it.each([
  [undefined, { kind: "moon-cheese", count: 1 }],
  [{ format: 2 }, { kind: "pie", count: 1 }],
])("with the save %j, leaves the gift %j stored", (character, gift) => {
  const { world, ann } = arena({ character });
  const before = belongings(ann);
  expect([survival.receive!(world, ann, gift), belongings(ann)]).toEqual(["later", before]);
});

it("says what is wrong with a gift of another shape", () => {
  const { world, ann } = arena();
  expect(() => survival.receive!(world, ann, { kind: "pie", count: -1 })).toThrow("{ kind, count }. count: ");
});
