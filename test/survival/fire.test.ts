import { describe, expect, it } from "vitest";
import { survivalWith } from "../../src/games/survival/game.ts";
import { countIn } from "../../src/games/survival/slots.ts";
import { arena, give, lightFire, meadow } from "./arena.ts";

describe("a campfire", () => {
  it("is crafted, built ahead, burns down, and is lit again with wood", () => {
    const { world, state, ann, act, run } = arena();
    give(world, ann, "wood", 2);
    give(world, ann, "stone", 2);
    act("craft", { kind: "campfire" });
    const { id } = act("use", { slot: give(world, ann, "campfire", 0) });
    const fire = state.fires.get(id)!;
    expect(fire).toMatchObject({ x: 750, y: 550, fuelSeconds: 120 });
    run(2400);
    expect(fire.fuelSeconds).toBe(0);
    expect([act("stoke", { id }), fire.fuelSeconds, act("stoke", { id })]).toEqual([{}, 40, "no-fuel"]);
    run(1);
  });

  it("wastes no wood when it is full or far, and no fuel while everyone is dropped", () => {
    const { world, ann, act, run } = arena();
    const [full, far] = [lightFire(world, ann, 330), lightFire(world, { x: 900, y: 550 }, 10)];
    expect([full, far, { id: "x" }].map(({ id }) => act("stoke", { id }))).toEqual([
      "fire-full",
      "too-far",
      "not-found",
    ]);
    ann.connected = false;
    run(80);
    expect([countIn(ann.inventory, "wood"), full.fire.fuelSeconds]).toEqual([2, 330]);
  });

  it("cooks only while it burns", () => {
    const { world, ann, act } = arena();
    give(world, ann, "meat");
    const { id } = lightFire(world, ann, 0);
    expect(act("craft", { kind: "roast" })).toBe("needs-fire");
    act("stoke", { id });
    expect(act("craft", { kind: "roast" })).toEqual({ kind: "roast", count: 1 });
  });

  it("takes a tile of its own, and in a full world the place of a cold one", () => {
    const { world, state, ann, act } = arena({}, meadow, survivalWith({ rules: { mostFires: 1 } }));
    const slot = give(world, ann, "campfire", 2);
    const { id } = act("use", { slot });
    give(world, ann, "wall");
    expect([act("use", { slot }), act("build", { x: 750, y: 550 })]).toEqual(["blocked", "blocked"]);
    ann.facing = 64;
    expect(act("use", { slot })).toBe("too-many-fires");
    state.fires.get(id)!.fuelSeconds = 0;
    const next = act("use", { slot });
    expect([...state.fires.keys()]).toEqual([next.id]);
  });
});

describe("the dark", () => {
  function night(day = 1) {
    const game = arena({}, meadow, survivalWith({ rules: { firstWave: 0, waveGrowth: 0 } }));
    game.state.day = day;
    game.skipTo(3599);
    const shades = () => [...game.state.monsters.values()].filter(({ kind, hp }) => kind === "shade" && hp > 0);
    return { ...game, shades };
  }

  it.each([
    [1, 1],
    [3, 3],
    [9, 4],
  ])("on night %i sends %i shades after 8 s, once for those who stand together", (day, count) => {
    const { ann, run, shades, join } = night(day);
    join("bob", { x: 560, y: 550 });
    run(159);
    expect(shades()).toEqual([]);
    run(1);
    expect(shades().map(({ targetId }) => targetId)).toEqual(Array(count).fill("ann"));
    run(40);
    expect(ann.hp).toBeLessThan(100);
  });

  it("is kept off by firelight, which also ends a shade, as dawn does", () => {
    const { world, ann, run, shades, skipTo } = night();
    const { fire } = lightFire(world, ann);
    run(300);
    expect([shades(), ann.hp]).toEqual([[], 100]);
    for (const end of [() => Object.assign(fire, { fuelSeconds: 2 }), () => skipTo(4799)]) {
      fire.fuelSeconds = 0;
      run(160);
      expect(shades()).toHaveLength(1);
      end();
      run(1);
      expect(shades()).toEqual([]);
    }
  });

  it("leaves the core cold, so that only a fire heals", () => {
    const { world, ann, run } = night();
    Object.assign(ann, world.land.core, { hp: 50 });
    run(40);
    expect(ann.hp).toBe(50);
    lightFire(world, ann);
    run(40);
    expect(ann.hp).toBe(54);
  });
});
