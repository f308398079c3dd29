import { expect, it } from "vitest";
import { survival } from "../../src/games/survival/game.ts";
import { createItem, dropLoot } from "../../src/games/survival/items/ground.ts";
import { hurt } from "../../src/games/survival/players/survivors.ts";
import { arena, give } from "./arena.ts";

function pair() {
  const game = arena();
  const bob = game.join("bob", { x: 550, y: 600 });
  return {
    ...game,
    bob,
    bobDoes: (type: string, payload: object): any => game.match.command("bob", type, payload),
    givers: (player = bob) => [...survival.receivedFrom!(game.world, player)],
  };
}

it("names whoever dropped a stack, even if only a part of it is taken", () => {
  const { world, ann, bob, act, bobDoes, givers } = pair();
  give(world, bob, "berries", 17 * 20 - 5);
  expect(bobDoes("pickUp", act("drop", { slot: 0 }))).toEqual({ kind: "berries", count: 1 });
  expect([givers(), givers(ann)]).toEqual([["ann"], []]);
});

it("names whoever spilled a bag, and whoever dropped a stack and left", () => {
  const { match, world, state, ann, join, bobDoes, givers } = pair();
  hurt(world, ann, 100);
  bobDoes("pickUp", { id: [...state.items.keys()][0] });
  join("cat", { x: 600, y: 600 });
  const dropped = match.command("cat", "drop", { slot: 0 }) as object;
  match.leave("cat");
  bobDoes("pickUp", dropped);
  expect(givers()).toEqual(["ann", "cat"]);
});

it("names the builder of a wall that goes into the bag, and not of a damaged one", () => {
  const { world, state, ann, act, bobDoes, givers } = pair();
  give(world, ann, "wall", 2);
  const [damaged, whole] = [550, 650].map((y) => act("build", { x: 750, y }));
  state.walls.get(damaged.id)!.hp--;
  expect([bobDoes("demolish", damaged), givers()]).toEqual([{}, []]);
  expect([bobDoes("demolish", whole), givers()]).toEqual([{}, ["ann"]]);
  expect(world.formerOwners.size).toBe(0);
});

it("names nobody for forage, loot, one's own stack or a stack that did not fit", () => {
  const { world, bob, act, bobDoes, givers } = pair();
  bobDoes("pickUp", { id: createItem(world, { kind: "iron", count: 1 }, bob) });
  dropLoot(world, "bone", bob);
  bobDoes("pickUp", { id: [...world.dropped][0] });
  bobDoes("pickUp", bobDoes("drop", { slot: 0 }));
  give(world, bob, "berries", 400);
  expect([bobDoes("pickUp", act("drop", { slot: 0 })), givers()]).toEqual(["inventory-full", []]);
});

it("still answers for the last save after a leave, and starts afresh with the next visit", () => {
  const { match, bob, act, bobDoes, givers, saved } = pair();
  bobDoes("pickUp", act("drop", { slot: 0 }));
  match.leave("bob");
  const again = match.join("bob", "Bob", { character: saved(bob) });
  expect([givers(bob), givers(again)]).toEqual([["ann"], []]);
});
