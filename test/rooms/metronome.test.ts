import { afterEach, expect, it, vi } from "vitest";
import { Metronome } from "../../src/rooms/metronome.ts";

afterEach(() => vi.useRealTimers());

it("gives the event loop a turn between batches that fall due together, and leaves no timer behind", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  const metronome = new Metronome();
  let ticks = 0;
  const stops = Array.from({ length: 120 }, () => metronome.add(() => ticks++));
  vi.advanceTimersByTime(50);
  const afterEachTurn = [];
  for (let turn = 0; turn < 4; turn++) {
    await new Promise(setImmediate);
    afterEachTurn.push(ticks);
  }
  expect(afterEachTurn).toEqual([50, 100, 120, 120]);
  for (const stop of stops) stop();
  expect(vi.getTimerCount()).toBe(0);
});
