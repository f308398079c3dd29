// Runs inside a measured server, and answers the benchmark's questions about its process.
import { Session } from "node:inspector/promises";
import { setTimeout as sleep } from "node:timers/promises";

const inspector = new Session();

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
