import { expect, test } from "vitest";
import { clientOf } from "../support/clients.ts";
import { until } from "../support/players.ts";
import { useTwoProcesses } from "./support/pair.ts";

const { pair, hostOf } = useTwoProcesses();

test.each(["room", "party"] as const)("a client follows its %s to another process with no drop", async (kind) => {
  // It must talk to the process that stays, which is known only once the room has its place.
  const storage = new Map<string, string>();
  const shared = {
    getItem: () => storage.get("") ?? null,
    setItem: (_: string, text: string) => storage.set("", text),
  };
  const opener = clientOf(pair.urls[0], { storage: shared }).client;
  await (kind === "room" ? opener.joinOrCreate("survival") : opener.createParty());
  const [leaving, staying] = await hostOf(opener[kind]!);
  const { client, events } = clientOf(staying.url, { storage: shared });
  await client.start();
  await until(() => !opener[kind] && (kind === "party" || client.room!.state.phase === "playing"));
  const before = client[kind]!;

  await leaving.end("SIGTERM");
  await until(() => client[kind] !== before && !client.room?.state.paused);
  expect(client[kind]!.roomId).toBe(before.roomId);
  expect(events).toEqual([kind, kind]);
});
