import { describe, expect, it } from "vitest";
import { HeadlessMatch } from "../../src/engine/headless-match.ts";
import { survival } from "../../src/games/survival/game.ts";
import { killMonster, spawnMonster } from "../../src/games/survival/monsters/monsters.ts";
import { countIn } from "../../src/games/survival/slots.ts";
import { loadMaps } from "../../src/maps/catalogue.ts";
import { arena, emptyPockets, give, plant } from "./arena.ts";

const AHEAD = { x: 680, y: 550 };

describe("a tree or a rock", () => {
  it.each([
    [undefined, "tree", "wood", 4, 8],
    ["wooden-sword", "rock", "stone", 4, 6],
    ["stone-axe", "tree", "wood", 4, 2],
    ["short-bow", "iron-vein", "iron", 2, 6],
  ] as const)("with %s, a %s gives %s x %i in %i blows", (weapon, kind, gives, count, blows) => {
    const { world, state, ann, act, run } = arena();
    emptyPockets(world, ann);
    if (weapon) act("equip", { slot: give(world, ann, weapon) });
    plant(world, kind, AHEAD);
    let gathered = 0;
    for (let blow = 0; blow < blows; blow++) {
      expect(state.resources.size).toBe(1);
      gathered += act("attack").gathered?.count ?? 0;
      run(20);
    }
    expect([gathered, countIn(ann.inventory, gives), state.resources.size]).toEqual([count, count, 0]);
  });

  it("is left alone by a weak weapon, from afar, from behind and by a swing that hits a monster", () => {
    const { world, ann, act, run } = arena();
    const vein = plant(world, "iron-vein", AHEAD);
    expect(act("attack").tooHard).toBe(true);
    act("equip", { slot: give(world, ann, "iron-bow") });
    for (const [x, facing] of [
      [400, 0],
      [550, 128],
    ]) {
      run(20);
      Object.assign(ann, { x });
      act("attack", { facing });
    }
    run(20);
    spawnMonster(world, "golem", { x: 900, y: 550 });
    expect([act("attack", { facing: 0 }).hits, vein.hp]).toEqual([1, 12]);
  });

  it("drops what does not fit in the bag", () => {
    const { world, state, ann, act, run } = arena();
    act("equip", { slot: give(world, ann, "stone-axe") });
    give(world, ann, "bone", 900);
    plant(world, "rock", AHEAD);
    expect(act("attack").gathered).toBeUndefined();
    run(1);
    expect([...state.items.values()].map(({ kind }) => kind)).toEqual(["stone", "stone"]);
  });
});

describe("the wilds", () => {
  function wilds() {
    const match = new HeadlessMatch(survival, { seed: 1, map: loadMaps().get("wilds") });
    const ann = match.join("ann", "Ann");
    match.proceed();
    return { match, ann, world: match.world, state: match.state };
  }

  it("leave no wood, stone or ore lying about, and grow a felled tree back", () => {
    const { match, world, state, ann } = wilds();
    const lying = new Set([...state.items.values()].map(({ kind }) => kind));
    expect(Object.values(world.content.resources).filter(({ gives }) => lying.has(gives))).toEqual([]);
    const tree = [...state.resources.values()].find(({ kind }) => kind === "tree")!;
    tree.hp = 1;
    Object.assign(ann, { x: tree.x, y: tree.y });
    match.command("ann", "attack", {});
    expect(world.resources.index.near(tree, 0)).toEqual([]);
    world.tick += world.content.rules.regrowTicks;
    match.tick();
    expect(world.resources.index.near(tree, 0)).toMatchObject([{ kind: "tree", hp: 8 }]);
  });

  it("have ruins in every ring but the first, whose treasure is given once, when their guards are dead", () => {
    const { match, world, state, ann } = wilds();
    expect(new Set(Array.from(state.ruins.values(), ({ tier }) => tier))).toEqual(new Set([1, 2, 3, 4]));
    for (const [id, ruin] of state.ruins) {
      const open = () => match.command("ann", "open", { id });
      expect(open()).toBe("too-far");
      Object.assign(ann, { x: ruin.x, y: ruin.y });
      const guards = [...world.monsters.values()].filter((monster) => monster.ruin === ruin);
      expect(guards).toHaveLength(3);
      for (const guard of guards) {
        expect(open()).toBe("guarded");
        killMonster(world, guard);
      }
      expect([open(), open()]).toEqual([{}, "not-found"]);
      expect(world.items.index.near(ruin, 100).map(({ kind, count }) => ({ kind, count }))).toEqual(
        expect.arrayContaining([...world.content.rings[ruin.tier]!.treasure]),
      );
    }
    expect([...survival.faults!(world)]).toEqual([]);
    expect([...state.items.values()].map(({ kind }) => kind)).toEqual(
      expect.arrayContaining(["runic-axe", "runic-bow"]),
    );
  });
});
