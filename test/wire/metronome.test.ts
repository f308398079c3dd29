import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { Metronome } from "../../src/wire/metronome.ts";

beforeEach(() => void vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] }));
afterEach(() => vi.useRealTimers());

const turn = () => new Promise(setImmediate);

it("gives the event loop a turn between batches that fall due together, and leaves no timer behind", async () => {
  const metronome = new Metronome();
  let ticks = 0;
  const stops = Array.from({ length: 120 }, () => metronome.add(() => ticks++));
  vi.advanceTimersByTime(50);
  const afterEachTurn = [];
  for (let count = 0; count < 4; count++) afterEachTurn.push(await turn().then(() => ticks));
  expect(afterEachTurn).toEqual([50, 100, 120, 120]);
  for (const stop of stops) stop();
  expect(vi.getTimerCount()).toBe(0);
});

it("keeps to its beat after late ticks, and drops what a long stall lost", async () => {
  const startMs = performance.now();
  const dues: number[] = [];
  new Metronome().add((dueAtMs) => dues.push(dueAtMs - startMs));
  for (const ms of [57, 61, 32, 1000, 1]) {
    vi.advanceTimersByTime(ms);
    await turn();
  }
  expect(dues).toEqual([50, 100, 150, 200, 900]);
});
