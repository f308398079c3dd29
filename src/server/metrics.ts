import { Counter, Histogram, Registry } from "prom-client";
import type { Meters } from "../rooms/services.ts";

export function createMetrics(): { registry: Registry; meters: Meters } {
  const registry = new Registry();
  const registers = [registry];
  const seconds = (name: string, help: string, buckets: number[]) => new Histogram({ name, help, buckets, registers });
  const tickTime = seconds(
    "duskhold_tick_seconds",
    "Time spent in one room's tick.",
    [0.0002, 0.001, 0.005, 0.02, 0.05],
  );
  const lateness = seconds(
    "duskhold_tick_lateness_seconds",
    "How late a tick began.",
    [0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25],
  );
  const queueWait = seconds("duskhold_queue_wait_seconds", "Time in the ranked queue.", [1, 5, 15, 30, 60, 120]);
  const sent = new Counter({ name: "duskhold_sent_bytes_total", help: "Bytes sent to clients.", registers });
  const refusals = new Counter({
    name: "duskhold_refusals_total",
    help: "Refusals, by code.",
    labelNames: ["code"],
    registers,
  });
  return {
    registry,
    meters: {
      tick(durationMs, latenessMs) {
        tickTime.observe(durationMs / 1000);
        lateness.observe(latenessMs / 1000);
      },
      sent: (bytes) => sent.inc(bytes),
      refused: (code) => refusals.inc({ code }),
      queueWait: (waited) => queueWait.observe(waited),
    },
  };
}
