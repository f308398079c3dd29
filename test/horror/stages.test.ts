import { describe, expect, test } from "vitest";
import { keysOf } from "../../src/engine/tables.ts";
import { isInHub } from "../../src/games/horror/building/hub.ts";
import { DEFAULT_CONTENT } from "../../src/games/horror/content.ts";
import { speedOf } from "../../src/games/horror/players/speed.ts";
import { quotaFor } from "../../src/games/horror/quota.ts";
import { emptyStage, lobby, shipped } from "./scene.ts";

type Scene = ReturnType<typeof lobby>;

function meetQuota(scene: Scene): void {
  while (scene.state.banked < scene.state.quota) {
    scene.give(scene.me, "idol");
    scene.step();
  }
}

function allReady(scene: Scene): void {
  for (const { id } of scene.team) scene.match.command(id, "ready", {});
  scene.step();
}

describe("the start", () => {
  test("brings five ghosts, one of each kind, and calls stragglers back to the hub", () => {
    const scene = lobby({ players: 2 });
    scene.put(scene.friend, 30, 3);
    expect(scene.state.ghosts.size).toBe(0);
    scene.start();
    expect([...scene.state.ghosts.values()].map((ghost) => ghost.kind)).toEqual(keysOf(DEFAULT_CONTENT.ghosts));
    expect(scene.state).toMatchObject({ phase: "playing", difficulty: "normal", stage: 1, secondsLeft: 180 });
    expect(isInHub(scene.state.hubs, scene.friend)).toBe(true);
  });

  test("passes to the next host", () => {
    const { match, state } = lobby({ players: 2 });
    match.leave("p1");
    expect(match.command("p2", "start", { difficulty: "hard" })).toEqual({});
    expect(state.ghosts.size).toBe(7);
  });
});

describe("the end", () => {
  test.each(shipped)("a team that stands in the hub of $id is unharmed, and misses the quota on time", (map) => {
    const scene = lobby({ map, players: 4 });
    scene.start("hard");
    expect(scene.until(() => scene.state.phase === "over", 200)).toBe(180);
    expect(scene.state.reason).toBe("quota-missed");
    expect(scene.team).toMatchObject(Array(4).fill({ hearts: 3, result: "loss" }));
  });

  test("a wipe loses, also when the last one standing leaves", () => {
    const scene = emptyStage({ players: 2 });
    scene.fell(scene.me);
    scene.step();
    expect(scene.state.phase).toBe("playing");
    scene.match.leave("p2");
    scene.step();
    expect(scene.state).toMatchObject({ phase: "over", reason: "wiped" });
  });

  test("meeting every rising quota wins, with the loot extracted as the score", () => {
    const scene = emptyStage({ players: 2 });
    const quotas: number[] = [];
    let extracted = 0;
    while (scene.state.phase === "playing") {
      quotas.push(scene.state.quota);
      meetQuota(scene);
      extracted += scene.state.banked;
      allReady(scene);
      allReady(scene);
    }
    expect(quotas).toEqual([260, 330, 400, 490]);
    expect(scene.match.outcome).toMatchObject({
      reason: "escaped",
      players: [
        { result: "win", score: extracted },
        { result: "win", score: 0 },
      ],
    });
  });

  test("a stage ends early only when every person is ready and in the hub", () => {
    const scene = emptyStage({ players: 2 });
    meetQuota(scene);
    scene.put(scene.friend, 20, 3);
    allReady(scene);
    expect(scene.state.shopping).toBe(false);
    scene.put(scene.friend, 3, 3);
    scene.step();
    expect(scene.state.shopping).toBe(true);
  });

  test("a draining server lets the stage finish, with its real score", () => {
    const scene = emptyStage();
    scene.world.closing = true;
    meetQuota(scene);
    scene.until(() => scene.state.phase === "over", 180);
    expect(scene.world.tick).toBe(180 * 20);
    expect(scene.match.outcome).toMatchObject({ reason: "server-closing", players: [{ result: "win", score: 270 }] });
  });

  test("a draining server ends a team in the shop at once", () => {
    const scene = emptyStage();
    meetQuota(scene);
    allReady(scene);
    scene.world.closing = true;
    scene.step();
    expect(scene.match.outcome).toMatchObject({ reason: "server-closing", players: [{ result: "win", score: 270 }] });
  });
});

describe("someone who comes during a stage", () => {
  test("adds the share that stepping out in the shop would have saved, once", () => {
    const scene = emptyStage({ players: 4 });
    meetQuota(scene);
    allReady(scene);
    const away = ["p2", "p3", "p4"];
    for (const id of away) scene.match.leave(id);
    allReady(scene);
    expect(scene.state).toMatchObject({ stage: 2, quota: 250 });
    for (const id of away) scene.match.join(id, id);
    expect(scene.state.quota).toBe(500);
    expect(scene.world.lootWorth).toBeGreaterThanOrEqual(1000);
    scene.match.leave("p4");
    scene.match.join("p4", "p4");
    expect(scene.state.quota).toBe(500);
  });

  test.each([
    [0, 260],
    [90, 230],
    [175, 200],
  ])("after %i s takes a lone player's quota to %i", (seconds, quota) => {
    const scene = emptyStage();
    scene.run(seconds);
    scene.match.join("late", "Late");
    expect(scene.state.quota).toBe(quota);
  });

  test("adds nothing to a quota that is met", () => {
    const scene = emptyStage();
    meetQuota(scene);
    scene.match.join("late", "Late");
    expect(scene.state.quota).toBe(200);
  });
});

test("between stages the fallen rise, loot left outside is lost, and pay is spent in the shop", () => {
  const scene = emptyStage({ players: 3 });
  const straggler = scene.team[2]!;
  meetQuota(scene);
  scene.fell(scene.friend);
  scene.put(straggler, 30, 3);
  scene.give(straggler, "idol");
  scene.until(() => scene.state.shopping, 180);
  expect(straggler).toMatchObject({ load: 0, score: 0 });
  expect(scene.friend).toMatchObject({ hearts: 2, coins: DEFAULT_CONTENT.wageCoins + Math.floor((360 - 340) / 3) });
  const buy = (item: string) => scene.match.command("p2", "buy", { item });
  expect([buy("bandage"), buy("bandage"), buy("charm")]).toEqual([{ coins: 16 }, "already-owned", "not-enough-coins"]);
  expect(scene.friend.hearts).toBe(3);
  expect(scene.until(() => scene.state.stage === 2, 31)).toBe(30);
});

test("the tables make a fair game", () => {
  const difficulties = keysOf(DEFAULT_CONTENT.difficulties);
  for (const players of [1, 2, 3, 4]) {
    const rows = difficulties.map((name) =>
      DEFAULT_CONTENT.stages.map((_, stage) => quotaFor(DEFAULT_CONTENT, stage + 1, name, players)),
    );
    const columns = DEFAULT_CONTENT.stages.map((_, stage) => rows.map((row) => row[stage]!));
    for (const line of [...rows, ...columns]) expect(line).toEqual([...new Set(line)].sort((a, b) => a - b));
  }
  // Whoever carries loot has a load, which is how the hub notices it.
  for (const { weightKg } of Object.values(DEFAULT_CONTENT.loot)) expect(weightKg).toBeGreaterThan(0);
  expect(Math.min(...Object.values(DEFAULT_CONTENT.shop).map((ware) => ware.price))).toBeLessThanOrEqual(
    DEFAULT_CONTENT.wageCoins,
  );
  const lethalCmPerSecond =
    (DEFAULT_CONTENT.ghosts.sleeper.chaseCmPerSecond * DEFAULT_CONTENT.difficulties.hard.ghostSpeedPercent) / 100;
  expect(speedOf({ hearts: 3, winded: false, load: 20 }, true)).toBeGreaterThan(lethalCmPerSecond);
});
