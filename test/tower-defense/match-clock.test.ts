import { expect, it } from "vitest";
import { MatchClock } from "../../src/web/tower-defense/match-clock.ts";

function watch(clockTick: number) {
  const page = { nowMs: 0, state: { clockTick, phase: "playing" as any } };
  const clock = new MatchClock(page.state, () => page.nowMs);
  const hear = (nowMs: number, change: object) => {
    page.nowMs = nowMs;
    Object.assign(page.state, change);
    clock.listen();
  };
  return { page, clock, hear };
}

it("catches up at once when the page was loaded late in a second", () => {
  const { page, clock, hear } = watch(100);
  hear(200, { clockTick: 120 });
  page.nowMs = 325;
  expect(clock.tick).toBe(122.5);
});

it("is moved only a little by one late patch", () => {
  const { clock, hear } = watch(100);
  hear(1500, { clockTick: 120 });
  expect(clock.tick).toBe(127);
});

it("stands still when the server falls silent, and when the match is over", () => {
  const silent = watch(100);
  silent.page.nowMs = 60_000;
  expect([silent.clock.tick, silent.clock.isRunning]).toEqual([140, false]);

  const ended = watch(100);
  ended.hear(500, { phase: "over" });
  ended.page.nowMs = 1500;
  expect([ended.clock.tick, ended.clock.isRunning]).toEqual([110, false]);
});

it("stands still while the match is paused, and goes on from there", () => {
  const { page, clock, hear } = watch(100);
  hear(250, { paused: true });
  page.nowMs = 30_000;
  expect([clock.tick, clock.isRunning]).toEqual([105, false]);
  hear(30_000, { paused: false });
  page.nowMs = 30_100;
  expect([clock.tick, clock.isRunning]).toEqual([107, true]);
});
