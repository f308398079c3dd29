import { describe, expect, test } from "vitest";
import { horror } from "../../src/games/horror/game.ts";
import { carried } from "../../src/games/horror/loot.ts";
import { hurt } from "../../src/games/horror/players/vitals.ts";
import { memberOf } from "../../src/games/horror/world.ts";
import { emptyStage, lobby, snapshot } from "./scene.ts";

type Scene = ReturnType<typeof lobby>;

function walkEast(scene: Scene, seconds: number, run = false): number {
  const from = scene.me.x;
  scene.run(seconds, () => scene.match.input("p1", { moveX: 100, moveY: 0, facing: 0, run }));
  return scene.me.x - from;
}

describe("the body", () => {
  test("weight slows", () => {
    const scene = emptyStage();
    scene.put(scene.me, 8, 3);
    expect([walkEast(scene, 1), walkEast(scene, 1, true)]).toEqual([300, 450]);
    scene.give(scene.me, "clock");
    scene.give(scene.me, "clock");
    expect([walkEast(scene, 1), walkEast(scene, 1, true)]).toEqual([240, 360]);
  });

  test("six seconds of running wind a player until they have caught their breath", () => {
    const scene = emptyStage();
    scene.put(scene.me, 7, 3);
    scene.step();
    walkEast(scene, 5.9, true);
    expect(scene.me.winded).toBe(false);
    walkEast(scene, 0.2, true);
    expect(walkEast(scene, 1, true)).toBe(300);
    scene.until(() => !scene.me.winded, 4);
  });

  test("running in the lobby is free", () => {
    const scene = lobby();
    expect(walkEast(scene, 7, true)).toBe(7 * 450);
  });

  test("the lantern burns out outside, and charges in the hub", () => {
    const scene = emptyStage();
    scene.put(scene.me, 20, 3);
    expect(scene.until(() => !scene.me.lit, 101)).toBeGreaterThan(99);
    expect(scene.match.command("p1", "lantern", { on: true })).toBe("battery-empty");
    scene.put(scene.me, 3, 3);
    scene.until(() => scene.me.battery === 100, 6);
    expect(scene.match.command("p1", "lantern", { on: true })).toEqual({});
  });

  test("a charm takes one blow, and two blows at once count as one", () => {
    const { world, me, run } = emptyStage();
    me.charm = true;
    hurt(world, memberOf(world, me), 3);
    hurt(world, memberOf(world, me), 1);
    expect(me).toMatchObject({ hearts: 3, charm: false });
    run(3);
    hurt(world, memberOf(world, me), 1);
    expect(me.hearts).toBe(2);
  });
});

describe("loot and doors", () => {
  test("a bag has four slots, and is banked on entering the hub", () => {
    const scene = emptyStage();
    scene.put(scene.me, 20, 3);
    const replies = (["ring", "goblet", "idol", "clock", "ring"] as const).map((kind) => scene.give(scene.me, kind));
    expect(replies).toEqual([{ slot: 0 }, { slot: 1 }, { slot: 2 }, { slot: 3 }, "bag-full"]);
    scene.match.command("p1", "drop", { slot: 1 });
    scene.step();
    expect([scene.state.banked, scene.state.loot.size]).toEqual([0, 2]);
    scene.put(scene.me, 5, 3);
    scene.step();
    expect([scene.state.banked, scene.me.score, scene.me.load]).toEqual([165, 165, 0]);
  });

  test("a shut door stops a walker, until it is opened or barged", () => {
    const scene = emptyStage();
    const [door] = scene.state.doors.values();
    const push = () => scene.match.input("p1", { moveX: 0, moveY: 100, facing: 64 });
    scene.put(scene.me, 20, 5);
    scene.run(0.5, push);
    expect([scene.me.y, door!.open]).toEqual([570, false]);
    scene.until(() => scene.me.y > 740, 1.5, push);
    expect(scene.match.command("p1", "interact", { id: door!.id })).toEqual({ open: false });
    expect(scene.world.grid.isSolid(20, 6)).toBe(true);
  });

  test.each(["player", "ghost", "loot"])("a door does not shut on a %s", (thing) => {
    const scene = emptyStage({ players: 2 });
    const [id] = scene.state.doors.keys();
    scene.put(scene.me, 20, 5);
    scene.match.command("p1", "interact", { id });
    if (thing === "player") Object.assign(scene.friend, { x: 2050, y: 725 });
    if (thing === "ghost") scene.ghost("hound", 20, 6);
    if (thing === "loot") scene.loot("ring", 20, 6);
    expect(scene.match.command("p1", "interact", { id })).toBe("door-blocked");
  });
});

describe("the fallen", () => {
  function withFallenFriend() {
    const scene = emptyStage({ players: 2 });
    scene.put(scene.me, 20, 3);
    scene.put(scene.friend, 21, 3);
    scene.give(scene.friend, "idol");
    scene.fell(scene.friend);
    scene.step();
    return scene;
  }

  test("drop their loot, cannot move, and are heard only by each other", () => {
    const { match, world, state, me, friend } = withFallenFriend();
    match.input("p2", { moveX: 100, moveY: 0, facing: 0 });
    expect(friend).toMatchObject({ x: 2150, load: 0, watchingId: "p1" });
    expect([...state.loot.values()]).toMatchObject([{ kind: "idol", x: 2150 }]);
    expect(horror.hears!(world, me, friend)).toBe(false);
    expect(horror.hears!(world, friend, me)).toBe(true);
    expect(horror.hears!(world, friend, friend)).toBe(true);
  });

  test("are raised with one heart by a friend who stays for three seconds", () => {
    const scene = withFallenFriend();
    scene.match.command("p1", "interact", { id: "p2" });
    scene.run(2);
    scene.put(scene.me, 25, 3);
    scene.run(2);
    expect(scene.friend).toMatchObject({ hearts: 0, revival: 0 });
    scene.put(scene.me, 20, 3);
    scene.match.command("p1", "interact", { id: "p2" });
    expect(scene.until(() => scene.friend.hearts > 0, 4)).toBe(3);
    expect(scene.friend).toMatchObject({ hearts: 1, watchingId: "" });
  });

  test("stay fallen when they leave and come back", () => {
    const scene = withFallenFriend();
    scene.match.leave("p2");
    expect(scene.match.join("p2", "Again")).toMatchObject({ hearts: 0, x: 2150 });
  });
});

test("leaving and coming back heals nothing, copies no loot, keeps the score and is no way home", () => {
  const scene = emptyStage({ players: 2 });
  scene.give(scene.friend, "ring");
  scene.step();
  scene.put(scene.friend, 30, 3);
  scene.give(scene.friend, "idol");
  scene.friend.hearts = 1;
  scene.run(20);
  scene.match.leave("p2");
  const back = scene.match.join("p2", "Again");
  scene.step();
  expect(back).toMatchObject({ hearts: 1, score: 15, x: 3050, battery: 80 });
  expect([carried(back), scene.state.loot.size]).toEqual([[], 1]);
});

test("a door shut on the spot where someone left is no way home either", () => {
  const scene = emptyStage({ players: 2 });
  const [door] = scene.state.doors.values();
  scene.put(scene.me, 20, 5);
  scene.match.command("p1", "interact", { id: door!.id });
  scene.put(scene.friend, 20, 6);
  scene.match.leave("p2");
  expect(scene.match.command("p1", "interact", { id: door!.id })).toEqual({ open: false });
  expect(scene.match.join("p2", "Again")).toMatchObject({ x: 2050, y: 650 });
  expect(door!.open).toBe(true);
});

test("bots that come and go do not wipe the record of someone who left", () => {
  const scene = emptyStage({ players: 2 });
  Object.assign(scene.friend, { hearts: 1, score: 45 });
  scene.match.leave("p2");
  for (let count = 0; count < 100; count++) scene.match.leave(scene.match.addBot("easy").id);
  expect(scene.match.join("p2", "Again")).toMatchObject({ hearts: 1, score: 45 });
});

test("creeping past a shut door does not burst it open", () => {
  const scene = emptyStage();
  Object.assign(scene.me, { x: 2000, y: 560 });
  scene.run(2, () => scene.match.input("p1", { moveX: 20, moveY: 0, facing: 0 }));
  expect(scene.me.x).toBe(2120);
  expect([...scene.state.doors.values()].map(({ open }) => open)).toEqual([false]);
});

test("a refused command changes nothing", () => {
  const scene = emptyStage({ players: 3 });
  const [, , fallen] = scene.team;
  scene.put(scene.me, 25, 5);
  scene.put(scene.friend, 25, 4);
  scene.fell(fallen!);
  Object.assign(scene.me, { y: 570 });
  const behindWall = Object.assign(scene.loot("ring", 25, 7), { y: 710 });
  const cases: [string, string, unknown, string][] = [
    ["p2", "start", {}, "not-host"],
    ["p1", "start", {}, "already-started"],
    ["p1", "start", { difficulty: "constructor" }, "bad-payload"],
    ["p1", "interact", { id: behindWall.id }, "out-of-reach"],
    ["p1", "interact", { id: "__proto__" }, "out-of-reach"],
    ["p1", "interact", { id: [...scene.state.doors.keys()][0] }, "out-of-reach"],
    ["p1", "interact", { id: "p3" }, "out-of-reach"],
    ["p1", "interact", { id: "p2" }, "not-fallen"],
    ["p1", "interact", { id: 7 }, "bad-payload"],
    ["p3", "interact", { id: "p3" }, "fallen"],
    ["p3", "lantern", { on: true }, "fallen"],
    ["p3", "watch", { playerId: "p3" }, "unknown-player"],
    ["p1", "watch", { playerId: "p2" }, "not-fallen"],
    ["p1", "drop", { slot: 0 }, "empty-slot"],
    ["p1", "drop", { slot: 4 }, "bad-payload"],
    ["p1", "ready", {}, "quota-not-met"],
    ["p1", "ready", { shopping: true }, "vote-over"],
    ["p1", "beacon", { x: 100, y: 100 }, "out-of-reach"],
    ["p1", "beacon", { x: 2500, y: 1100 }, "out-of-reach"],
    ["p1", "beacon", { x: -1, y: 100 }, "bad-payload"],
    ["p3", "beacon", { x: 350, y: 350 }, "fallen"],
    ["p1", "buy", { item: "cell" }, "shop-closed"],
  ];
  const before = snapshot(scene.state);
  const replies = cases.map(([id, type, payload]) => scene.match.command(id, type, payload));
  expect(replies).toEqual(cases.map((row) => row[3]));
  expect(snapshot(scene.state)).toBe(before);
});

test("a beacon names only what its player is sent, and goes out after ten seconds", () => {
  const scene = emptyStage();
  scene.put(scene.me, 15, 5);
  scene.loot("ring", 18, 5);
  scene.loot("ring", 15, 8);
  scene.ghost("statue", 22, 5);
  scene.run(0.25);
  const point = (x: number, y: number) => {
    scene.match.command("p1", "beacon", { x, y });
    return [scene.me.beacon, scene.me.beaconX, scene.me.beaconY];
  };
  expect(point(1800, 500)).toEqual(["loot", 1850, 550]);
  expect(point(2200, 500)).toEqual(["ghost", 2250, 550]);
  expect(point(1500, 800)).toEqual(["here", 1500, 800]);
  expect(scene.until(() => !scene.me.beacon, 11)).toBe(10);
});
