import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { beforeAll, expect, it } from "vitest";
import { findMatch } from "../../src/storage/records/history.ts";
import { runningDuel } from "../server/duels.ts";
import { asAdmin } from "../server/operator.ts";
import { open } from "../storage/records.ts";
import { launch, printed, type Running, run } from "../support/launch.ts";
import { call, entered, nextMessage, rejoined, signIn, until } from "../support/players.ts";
import { scratchDir } from "../support/scratch.ts";
import { startNginx } from "./support/nginx.ts";
import { privatePm2 } from "./support/pm2.ts";
import { freePorts } from "./support/ports.ts";
import { program } from "./support/programs.ts";
import { startRedis } from "./support/redis.ts";
import { buildRelease, MONITOR_PASSWORD, startServer, TEST_SETTINGS } from "./support/release.ts";

let release: string;
beforeAll(async () => {
  release = await buildRelease();
});

it("runs under pm2 as it stands, and pm2's stop waits for a duel's real end", async () => {
  const [pm2, port] = [privatePm2(release), await freePorts()];
  await pm2.run(["start", "ecosystem.config.js"], { PORT: String(port) });
  const { annRoom, matchId } = await runningDuel(`http://127.0.0.1:${port}`);
  expect((await pm2.list()).map(({ name, pm2_env }) => [name, pm2_env.kill_timeout])).toEqual([
    ["duskhold", 1_290_000],
  ]);

  const stopping = pm2.run(["stop", "duskhold"]);
  expect(await nextMessage(annRoom, "closing")).toEqual({ seconds: 1260 });
  await annRoom.request("surrender", {});
  await stopping;
  expect(await findMatch(await open({ dataDir: join(release, "data") }), matchId)).toMatchObject({
    reason: "surrender",
  });
});

it("drains both of pm2's processes at once, to stop or restart them and under systemd", async () => {
  const [pm2, port, redis, dataDir] = [privatePm2(release), await freePorts(2), await startRedis(), scratchDir()];
  const settings = { ...redis.settings, PORT: String(port), PROCESSES: "2", DATA_DIR: dataDir };
  await pm2.run(["start", "ecosystem.config.js"], settings);
  await pm2.run(["save"]);
  const duskhold = (...args: string[]) => pm2.beside(process.execPath, ["dist/cli/main.js", ...args]);
  await expect(duskhold("stop", "green")).rejects.toThrow('pm2 has no process named "green"');

  /** Each process has a duel, and neither ends before both have been told of the drain. */
  async function drainsTogether(command: () => Promise<unknown>, meanwhile = async () => {}) {
    const duels = new Map<string, Awaited<ReturnType<typeof runningDuel>>>();
    await until(async () => {
      const duel = await runningDuel(`http://127.0.0.1:${port}`);
      const { processId } = (await redis.listings()).find(({ roomId }) => roomId === duel.annRoom.roomId);
      if (duels.has(processId)) await duel.annRoom.request("surrender", {});
      else duels.set(processId, duel);
      return duels.size === 2;
    }, 90_000);
    const closings = [...duels.values()].map(({ annRoom }) => nextMessage(annRoom, "closing"));
    const done = command();
    expect(await Promise.all(closings)).toEqual([{ seconds: 1260 }, { seconds: 1260 }]);
    await meanwhile();
    for (const { annRoom } of duels.values()) await annRoom.request("surrender", {});
    await done;
    const database = await open({ dataDir });
    for (const { matchId } of duels.values()) {
      expect(await findMatch(database, matchId)).toMatchObject({ reason: "surrender" });
    }
  }

  // The restart comes during a drain, and must not send the second signal that cuts the drain short.
  let restart: Running | undefined;
  await drainsTogether(
    () => duskhold("stop"),
    async () => {
      restart = pm2.launch(process.execPath, ["dist/cli/main.js", "restart"]);
      await printed(restart, /Draining 2 processes/);
    },
  );
  expect(await restart!.exited).toBe(0);
  await drainsTogether(() => duskhold("restart"));
  const processes = await pm2.list();
  expect(processes.map(({ pm2_env }) => pm2_env.status)).toEqual(["online", "online"]);

  const dropIn = readFileSync(new URL("../../docs/pm2-drain.conf", import.meta.url), "utf8");
  const { kill_timeout, listen_timeout } = processes[0].pm2_env;
  expect(Number(/^TimeoutSec=(\d+)$/m.exec(dropIn)![1]) * 1000).toBeGreaterThan(kill_timeout + listen_timeout);
  const stopUnit = async () => {
    for (const [, line] of dropIn.matchAll(/^ExecStop=-?(.+)$/gm)) {
      const [path, ...args] = line!.split(" ").map((word) => word.replace("/srv/duskhold/current", release));
      await pm2.beside(path!, args);
    }
  };
  await drainsTogether(stopUnit);
  expect(await pm2.list()).toEqual([]);
  await pm2.run(["resurrect"]);
  await until(async () => (await call(`http://127.0.0.1:${port + 1}`, "/health").catch(() => null))?.status === 200);
});

it("asks pm2 for a process a core with Redis, and refuses several that could not work", async () => {
  const script = 'console.log((await import("./ecosystem.config.js")).apps[0].instances)';
  const instances = (env: Record<string, string>) =>
    run(process.execPath, ["--input-type=module", "-e", script], { cwd: release, env });
  const redis = { REDIS_URL: "redis://127.0.0.1", JWT_SECRET: "sixteen or more characters" };
  expect(Number(await instances(redis))).toBe(availableParallelism());
  await expect(instances({ PROCESSES: "2" })).rejects.toThrow("REDIS_URL is required for several processes");
  await expect(instances({ ...redis, PROCESSES: "2", PUBLIC_ADDRESS: "example.com" })).rejects.toThrow(
    "must hold {port}",
  );
});

it("plays through nginx over TLS, and shows the internet nothing else", async () => {
  const nginx = await startNginx();
  const server = await startServer(release, { ...nginx.settings, PORT: String(nginx.ports[0]), RATE_LIMITS: "on" });
  const { client, token } = await signIn(nginx.url);
  const room = await entered(client.joinOrCreate("tower_defense"));
  expect(await room.request("chat", { text: "over TLS" })).toEqual({});
  await room.leave();
  await expect.poll(nginx.accessLog).toContain(`/${room.roomId}" 101`);
  expect(nginx.accessLog()).not.toContain(token);

  const unlisted = await startServer(release, {});
  const paths = ["/metrics", "/Monitor/api", `/${nginx.ports[0]}/monitor/api`, `/${nginx.ports[0]}/../metrics`];
  for (const path of [...paths, `/${new URL(unlisted.url).port}/health`]) {
    expect((await call(nginx.url, path, { headers: asAdmin(MONITOR_PASSWORD) })).status, path).toBe(404);
  }

  // Without a password, a path that reaches the operator's routes gets 401.
  const prefixes = ["", "/", "/.", "/x/..", "/x/%2e%2e", "/%2f", `/${nginx.ports[0]}`, `/${nginx.ports[0]}/..`];
  const endings = [
    "",
    "/../x",
    "/%2e%2e/x",
    "/..%2fx",
    "//../x",
    "/api/../../x",
    `/../${nginx.ports[0]}/x`,
    "\\..\\x#",
  ];
  for (const route of ["/admin", "/Admin/api/players", "/monitor", "/MONITOR", "/%6donitor", "/metrics", "/Metrics"]) {
    for (const path of prefixes.flatMap((prefix) => endings.map((ending) => prefix + route + ending))) {
      for (const target of [path, nginx.url + path]) expect([400, 404], target).toContain(await nginx.statusOf(target));
    }
  }
  expect(await nginx.statusOf("/health?next=/monitor")).toBe(200);

  // A trusted header names the client, but nginx lets no client write it.
  const guess = async (url: string, address: number) => {
    const { token } = await signIn(server.url);
    const headers = { "x-forwarded-for": `192.0.2.${address}` };
    const attempt = () => call(url, "/matchmake/joinById/NOROOM", { token, body: {}, headers });
    // A player's first try is never refused for their address.
    return (await attempt().then(attempt)).status;
  };
  const guesses = (url: string) => Promise.all(Array.from({ length: 70 }, (_, address) => guess(url, address)));
  expect(await guesses(server.url)).not.toContain(429);
  expect(await guesses(nginx.url)).toContain(429);
});

it("keeps its match and stops at once on Ctrl-C in a terminal, where the log is readable", async () => {
  const dataDir = scratchDir();
  const terminal = launch(program("script"), ["-qefc", 'exec "$NODE" dist/cli/main.js', "/dev/null"], {
    cwd: release,
    env: { ...TEST_SETTINGS, PORT: "0", DATA_DIR: dataDir, NODE: process.execPath },
  });
  const [, url] = await printed(terminal, /Play: +(\S+)\r/);
  const { matchId, ann } = await runningDuel(url!);
  terminal.child.stdin!.write("\x03");
  expect(await terminal.exited).toBe(0);
  const next = await startServer(release, { DATA_DIR: dataDir });
  expect((await rejoined(next.url, ann)).state.matchId).toBe(matchId);
  expect(terminal.output()).toMatch(new RegExp(`INFO.*match started.*${matchId}`));
});
