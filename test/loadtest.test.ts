import { expect, it } from "vitest";
import { playerCrowd } from "../loadtest/clients/player.ts";
import { ServerMetrics } from "../loadtest/server-metrics.ts";
import { BUILT_IN_GAMES } from "../src/games/index.ts";
import { until } from "./support/players.ts";
import { MONITOR_PASSWORD, useServer } from "./support/server.ts";

const harness = useServer({ games: [...BUILT_IN_GAMES] });

it.each(BUILT_IN_GAMES)("load clients really play $name", async ({ name }) => {
  const sentBytes = async () =>
    (await ServerMetrics.read(harness.url, MONITOR_PASSWORD)).value("duskhold_sent_bytes_total");
  const before = await sentBytes();
  const crowd = playerCrowd(harness.url, name);
  await crowd.growTo(2);
  await until(() => crowd.tally.playingTicks > 0 && crowd.tally.acknowledgementsMs.length > 3);
  await crowd.disband();
  expect(crowd.tally.joins).toBe(2);
  expect(Object.keys(crowd.tally.failures)).toEqual([]);
  expect(crowd.tally.receivedBytes).toBeGreaterThan(0);
  expect(crowd.tally.receivedBytes).toBeLessThanOrEqual((await sentBytes()) - before);
});
