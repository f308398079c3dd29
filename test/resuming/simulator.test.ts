import { expect, it } from "vitest";
import { RoomLogs } from "../../src/storage/entities.ts";
import { claimLog } from "../../src/storage/logs/ownership.ts";
import { scratchDir } from "../support/scratch.ts";
import { simulateCrashes } from "./simulator/simulator.ts";

it("resumes matches of every game through crashes, stalls and failing writes", async () => {
  const { faults, counts } = await simulateCrashes({ dataDir: scratchDir(), firstSeed: 1, count: 24 });
  expect(faults).toEqual([]);
  for (const what of [
    "crashes",
    "resumes",
    "stalled owners fenced",
    "failed writes",
    "gifts",
    "trades",
    "joins",
    "leaves",
    "ratings moved",
  ])
    expect(counts[what], what).toBeGreaterThan(1);
});

it("catches a claim that does not fence the last owner", async () => {
  const claim: typeof claimLog = async (database, row, processId) => {
    const claimed = await claimLog(database, row, processId);
    await database.run((manager) => manager.update(RoomLogs, { id: row.id }, { epoch: row.epoch }));
    return claimed && { ...claimed, epoch: row.epoch };
  };
  const { faults } = await simulateCrashes({ dataDir: scratchDir(), firstSeed: 1, count: 9, claim });
  expect(faults).toContainEqual(expect.stringContaining("a stalled owner wrote"));
});
