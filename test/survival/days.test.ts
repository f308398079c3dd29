import { describe, expect, it } from "vitest";
import { distance } from "../../src/engine/space/geometry.ts";
import { mapFromRows } from "../../src/entry/engine.ts";
import { RULES } from "../../src/games/survival/content/rules.ts";
import { MOST_RAIDERS } from "../../src/games/survival/monsters/waves.ts";
import { hurt } from "../../src/games/survival/players/survivors.ts";
import { arena, lightFire } from "./arena.ts";

/** The player stands by a fire, far from the core and the wave. */
function watcher() {
  const game = arena();
  Object.assign(game.ann, { x: 5900, y: 50 });
  lightFire(game.world, game.ann);
  const at = (tickOfDay: number) => {
    game.skipTo(tickOfDay - 1);
    game.run(1);
  };
  return { ...game, dusk: () => at(3600), dawn: () => at(4800) };
}

it("has days of 180 s and nights of 60 s, and scores each night at its dawn", () => {
  const { state, ann, run } = watcher();
  const after = (ticks: number) => {
    run(ticks, () => Object.assign(ann, { hunger: 100 }));
    return [state.day, state.night, state.secondsLeft, ann.score];
  };
  expect(after(0)).toEqual([1, false, 180, 0]);
  expect(after(3599)).toEqual([1, false, 2, 0]);
  expect(after(1)).toEqual([1, true, 60, 0]);
  expect(after(1199)).toEqual([1, true, 2, 0]);
  expect(after(1)).toEqual([2, false, 180, 1]);
  // One who never lifts a finger still sees the second day.
  expect([state.phase, state.raidersLeft]).toEqual(["playing", 0]);
});

it("scores a night for nobody who came, or stepped out, after its dusk", () => {
  const { match, ann, dusk, dawn, join } = watcher();
  const far = { x: 5900, y: 150 };
  join("bob", far);
  dusk();
  match.leave("bob");
  const others = [join("bob", far), join("cat", far)];
  dawn();
  expect([ann, ...others].map(({ score }) => score)).toEqual([1, 0, 0]);
});

describe("a wave", () => {
  it.each([
    [1, 1, 5],
    [4, 1, 11],
    [1, 3, 10],
    [3, 8, 41],
  ])("on night %i for a party of %i has %i monsters", (night, party, size) => {
    const { state, dusk, join } = watcher();
    for (let others = 1; others < party; others++) join(`p${others}`, { x: 5900, y: 150 });
    state.day = night;
    dusk();
    expect([...state.monsters.values()].filter((monster) => monster.raider)).toHaveLength(size);
    expect(state.raidersLeft).toBe(size);
  });

  it("grows for one who arrives in the night, but not again when they leave and return", () => {
    const { match, state, run, dusk, dawn, join } = watcher();
    const afterArrival = (id: string) => {
      join(id, { x: 5900, y: 150 });
      run(1);
      return state.raidersLeft;
    };
    dusk();
    expect(afterArrival("bob")).toBe(8);
    match.leave("bob");
    expect(afterArrival("bob")).toBe(8);
    dawn();
    expect(afterArrival("cat")).toBe(0);
  });

  it("marches past a player whom it cannot get at", () => {
    const rows = [`C${".".repeat(29)}`, `${"#".repeat(29)}.`, `S${".".repeat(29)}`];
    const { state, ann, run, skipTo } = arena({}, mapFromRows("hairpin", rows));
    ann.x = 1000;
    skipTo(3599);
    run(600);
    expect(state.coreHp).toBeLessThan(RULES.coreHp);
  });

  it("comes in parts when it is very large", () => {
    const { world, state, dusk } = watcher();
    state.day = 50;
    dusk();
    expect([world.raiders.size, state.raidersLeft]).toEqual([MOST_RAIDERS, 103]);
  });

  it("marches on the core, whose loss ends the run", () => {
    const { match, world, state, run, dusk, dawn } = watcher();
    dusk();
    dawn();
    dusk();
    expect(Math.min(...Array.from(world.raiders, (raider) => distance(raider, world.land.core)))).toBeGreaterThan(1500);
    state.coreHp = 100;
    run(800);
    expect(match.outcome).toMatchObject({ reason: "core-destroyed", players: [{ result: "loss", score: 1 }] });
  });

  it("stands still, with the clock, while everyone is dropped", () => {
    const { world, state, ann, run, dusk } = watcher();
    dusk();
    ann.connected = false;
    run(800);
    expect(Math.min(...Array.from(world.raiders, (raider) => distance(raider, world.land.core)))).toBeGreaterThan(1500);
    expect([world.clockTicks, state.coreHp]).toEqual([3600, RULES.coreHp]);
  });
});

it("hurries the day, but not the night, while everyone is dead", () => {
  const { world, state, ann, run } = watcher();
  hurt(world, ann, 100);
  run(360);
  expect([state.night, state.secondsLeft]).toEqual([true, 60]);
  run(40);
  expect(state.secondsLeft).toBe(58);
});

describe("a run", () => {
  it("ends at the next dawn when the server is closing, with the real score", () => {
    const { match, world, dusk, dawn } = watcher();
    world.closing = true;
    dusk();
    expect(world.ended).toBe(false);
    dawn();
    expect(match.outcome).toMatchObject({ reason: "server-closing", players: [{ result: "draw", score: 1 }] });
  });

  it("hurts nobody in the tick that a closing dawn ends it", () => {
    const { world, ann, dusk, dawn, saved } = watcher();
    dusk();
    Object.assign(world, { closing: true, tick: RULES.hungerEveryTicks - 1 });
    Object.assign(ann, { hp: 1, hunger: 0 });
    dawn();
    expect(saved()).toMatchObject({ hp: 1, inventory: [{ kind: "berries" }, { kind: "wood" }] });
  });

  it("ends after 4 hours", () => {
    const { match, world, run } = watcher();
    world.tick = 4 * 3600 * 20 - 2;
    run(1);
    expect(world.ended).toBe(false);
    run(1);
    expect(match.outcome?.reason).toBe("time-limit");
  });

  it("ends when everyone has left, and scores each player the nights that they saw through", () => {
    const { match, dusk, dawn, join } = watcher();
    const night = () => [dusk(), dawn()];
    night();
    join("bob", { x: 5900, y: 150 });
    night();
    match.leave("bob");
    night();
    join("bob", { x: 5900, y: 150 });
    night();
    for (const id of ["ann", "bob"]) match.leave(id);
    expect(match.outcome).toMatchObject({
      reason: "abandoned",
      players: [
        { score: 4, result: "draw" },
        { score: 2, result: "draw" },
      ],
    });
  });

  it("is no defeat for one who left before the core fell", () => {
    const { match, state, run, join } = watcher();
    join("bob", { x: 5900, y: 150 });
    match.leave("bob");
    state.coreHp = 0;
    run(1);
    expect(match.outcome?.players.map(({ result }) => result)).toEqual(["loss", "draw"]);
  });

  it("releases its dead when it ends, since no dawn will", () => {
    const { world, state, ann, run, saved } = watcher();
    hurt(world, ann, 100);
    state.coreHp = 0;
    run(1);
    expect(saved().hp).toBe(100);
  });
});
