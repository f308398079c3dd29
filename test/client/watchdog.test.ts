import { afterEach, expect, test, vi } from "vitest";
import { watchForSilence } from "../../src/client/watchdog.ts";

afterEach(() => vi.useRealTimers());

function watchedRoom(answersPings: boolean) {
  vi.useFakeTimers();
  const room = {
    ping: vi.fn((answer: () => void) => answersPings && answer()),
    connection: { close: vi.fn() },
    onStateChange: vi.fn(),
    onLeave: vi.fn(),
  };
  watchForSilence(room as any);
  return room;
}

test("a silent connection is closed within 8 s", () => {
  const room = watchedRoom(false);
  vi.advanceTimersByTime(8000);
  expect(room.connection.close).toHaveBeenCalledOnce();
});

test("a quiet room that answers pings stays open", () => {
  const room = watchedRoom(true);
  vi.advanceTimersByTime(600_000);
  expect(room.connection.close).not.toHaveBeenCalled();
});

test("a room that sends patches is never pinged, and a room that was left is no longer watched", () => {
  const room = watchedRoom(false);
  for (let second = 0; second < 60; second++) {
    room.onStateChange.mock.calls[0]![0]();
    vi.advanceTimersByTime(1000);
  }
  expect(room.ping).not.toHaveBeenCalled();
  room.onLeave.mock.calls[0]![0]();
  expect(vi.getTimerCount()).toBe(0);
});
