// Runs inside a measured server, and answers the benchmark's questions about its process.
import { Session } from "node:inspector/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { built } from "./built.ts";

const inspector = new Session();
const ticks = { count: 0, cpuMicroseconds: 0 };

export const PROBES = {
  cpuMicroseconds(): number {
    const { user, system } = process.cpuUsage();
    return user + system;
  },

  /** After collection. `heldBytes` also counts buffers outside the heap. */
  async memory() {
    for (let pass = 0; pass < 3; pass++) {
      globalThis.gc?.();
      await sleep(50);
    }
    const { heapUsed, external } = process.memoryUsage();
    const timers = process.getActiveResourcesInfo().filter((kind) => kind === "Timeout").length;
    return { heapBytes: heapUsed, heldBytes: heapUsed + external, timers };
  },

  /** On a busy machine, a tick's length is mostly the time that other processes have the core. */
  async meterTicks(): Promise<void> {
    const { prototype } = (await built<typeof import("../../src/rooms/game-room.ts")>("rooms/game-room")).GameRoom;
    const { tick } = prototype;
    prototype.tick = function () {
      const before = PROBES.cpuMicroseconds();
      tick.call(this);
      ticks.cpuMicroseconds += PROBES.cpuMicroseconds() - before;
      ticks.count++;
    };
  },

  ticks: () => ticks,

  async startProfile(): Promise<void> {
    inspector.connect();
    await inspector.post("Profiler.enable");
    await inspector.post("Profiler.start");
  },

  async stopProfile() {
    return (await inspector.post("Profiler.stop")).profile;
  },
};

export function announce(url: string): void {
  process.on("message", async (name: keyof typeof PROBES) =>
    process.send?.({ isProbe: true, answer: await PROBES[name]() }),
  );
  process.on("disconnect", () => process.exit());
  process.send?.({ isProbe: true, answer: url });
}
