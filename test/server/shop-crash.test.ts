import { fileURLToPath } from "node:url";
import { Client } from "@colyseus/sdk";
import { expect, it } from "vitest";
import { launch, printed } from "../support/launch.ts";
import { call, entered, signIn, until } from "../support/players.ts";
import { serving } from "../support/process.ts";
import { scratchDir } from "../support/scratch.ts";

const SCRIPT = fileURLToPath(new URL("shop-process.ts", import.meta.url));
const TSX = new URL("../../node_modules/tsx/dist/loader.mjs", import.meta.url).href;

it("gives each purchase once, and tells of each match, after a SIGKILL in the middle of both", async () => {
  const settings = { PATH: process.env.PATH, PORT: "0", OVERLOAD_GUARD: "off", DATA_DIR: scratchDir() };
  const start = (env = {}) =>
    serving(launch(process.execPath, ["--import", TSX, SCRIPT], { cwd: scratchDir(), env: { ...settings, ...env } }));

  const first = await start({ HANG: "1" });
  const [{ client, token }, other] = [await signIn(first.url), await signIn(first.url)];
  const finished = await entered(other.client.create("bank"));
  await until(() => finished.state.phase === "playing");
  await finished.request("end", {});
  await printed(first, new RegExp(`ended ${finished.state.matchId} closed`));

  const room = await entered(client.create("bank"));
  await until(() => room.state.phase === "playing");
  const buying = (async () => {
    for (let count = 0; count < 900; count++) await call(first.url, "/shop/buy", { token, body: {} });
  })().catch(() => {});
  const coinsAtFirst = await new Promise<number>((resolve) =>
    room.onStateChange(({ players }) => [...players.values()].some(({ coins }) => coins > 0 && resolve(coins))),
  );
  await first.end("SIGKILL");
  await buying;

  const second = await start();
  const again = new Client(second.url);
  again.auth.token = token;
  await entered(again.create("bank"));
  const account = async () => (await call(second.url, "/shop/account", { token })).body;
  const { purchases } = await account();
  expect(purchases).toBeGreaterThanOrEqual(coinsAtFirst);
  await expect.poll(account, { timeout: 20_000 }).toEqual({ purchases, gifts: 0, coins: purchases });
  await printed(second, new RegExp(`ended ${room.state.matchId} server-lost`));
  await printed(second, new RegExp(`ended ${finished.state.matchId} closed`));
}, 120_000);
