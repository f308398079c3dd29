import { matchMaker } from "@colyseus/core";
import { expect, it, onTestFinished } from "vitest";
import { openReplay } from "../../src/replay/open.ts";
import { boot } from "../../src/testing/boot.ts";
import { field, stroll } from "../support/games.ts";
import { call, entered, signIn, until } from "../support/players.ts";
import { startNginx } from "./support/nginx.ts";

it("has nginx carry the watchers of a public match, and keep nothing of a private one", async () => {
  const nginx = await startNginx();
  const games = [{ ...stroll, watchDelaySeconds: 1 }];
  const server = await boot({ games }, { maps: [field], env: { PORT: String(nginx.ports[0]) } });
  onTestFinished(() => server.shutdown());

  for (const isPrivate of [false, true]) {
    const client = await entered((await signIn(server.url)).client.create("stroll", { private: isPrivate }));
    if (isPrivate) await client.request("allowWatchers", { allowed: true });
    const room: any = server.getRoomById(client.roomId);
    await until(() => room.match.stage === "playing");
    while (room.match.world.tick < 150) room.tick();
    await room.eventLog.flush();
    await server.duskhold.services.replays.pack(matchMaker.processId);

    const url = `${nginx.url}/api/watch/${client.state.matchId}`;
    const { firstTick } = await openReplay({ url, code: client.roomId });
    const again = await call(url, `/segments/${firstTick}?code=${client.roomId}`);
    expect([again.status, again.headers.get("x-cache")]).toEqual([200, isPrivate ? "MISS" : "HIT"]);
  }
});
