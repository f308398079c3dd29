import { once } from "node:events";
import { request } from "node:http";
import { describe, expect, it, vi } from "vitest";
import { WebSocket } from "ws";
import { addressKey } from "../../src/http/limits.ts";
import { Admission } from "../../src/matchmaking/admission.ts";
import { asAdmin } from "../server/operator.ts";
import { duel, field, stroll } from "../support/games.ts";
import { entered } from "../support/players.ts";
import { MONITOR_PASSWORD, useServer } from "../support/server.ts";

const harness = useServer({ games: [duel, stroll], maps: [field], env: { RATE_LIMITS: "on" } });

/** Unlike `fetch`, this sends exactly the given headers, and a body without a length. */
async function status(path: string, headers: Record<string, string>, body?: string) {
  const outgoing = request(harness.url + path, { method: body ? "POST" : "GET", headers });
  if (body) outgoing.write(body);
  const [response] = await once(outgoing.end(), "response");
  return response.resume().statusCode;
}

describe("bodies", () => {
  it.each(["/matchmake/joinOrCreate/duel", "/auth/anonymous", "/api/me/rejoin"])(
    "over 16 KB get 413 at %s",
    async (path) => {
      const body = { padding: "x".repeat(17_000) };
      expect(await harness.call(path, { body })).toMatchObject({ status: 413, body: { error: "body-too-large" } });
      expect(await status(path, {}, JSON.stringify(body))).toBe(413);
    },
  );

  it("that are not JSON objects get 400", async () => {
    expect([await status("/auth/anonymous", {}, "{"), await status("/auth/anonymous", {}, "[]")]).toEqual([400, 400]);
  });
});

describe("joining", () => {
  it("ignores options that are not listed", async () => {
    const { client, id } = await harness.guest({ name: "Ann" });
    const options = {
      private: true,
      maxClients: 99,
      seats: 99,
      game: { name: "x" },
      name: "Admin",
      character: { coins: 9 },
    };
    const room = await entered(client.create("stroll", options));
    expect(harness.roomOf(room).maxClients).toBe(3);
    expect(room.state.players.get(id)).toMatchObject({ name: "Ann", coins: 0 });
  });

  it.each([
    ["stroll", { private: "yes" }],
    ["stroll", { hat: "wizard" }],
    ["stroll", { map: { valueOf: 0, toString: 0 } }],
    ["duel", { bot: "impossible" }],
  ])("refuses %s with %o", async (game, options) => {
    await expect((await harness.guest()).client.create(game, options)).rejects.toThrow("bad-option");
  });

  it("gives one player one room however often they ask, and none without a token", async () => {
    const { token } = await harness.guest();
    const before = (await harness.server.services.directory.listings.query({})).length;
    const create = (token?: string) => harness.call("/matchmake/create/duel", { token, body: {} });
    const replies = await Promise.all(Array.from({ length: 40 }, (_, index) => create(index % 2 ? token : undefined)));
    expect(replies.filter((reply) => reply.status === 200)).toHaveLength(1);
    expect(await harness.server.services.directory.listings.query({})).toHaveLength(before + 1);
  });

  it("keeps the text of an unexpected error to itself", async () => {
    const failure = Object.assign(new Error("SELECT * FROM /srv/secret"), { code: "ECONNREFUSED" });
    vi.spyOn(Admission.prototype, "enter").mockRejectedValueOnce(failure);
    const reply = await harness.call("/matchmake/create/duel", { token: (await harness.guest()).token, body: {} });
    expect(reply).toMatchObject({ status: 500, body: { error: "internal-error" } });
    expect(JSON.stringify(reply.body)).not.toContain("secret");
  });
});

describe("other sites", () => {
  it("may call the game API, without credentials", async () => {
    const { headers } = await harness.call("/api/games", { headers: { origin: "https://elsewhere.example" } });
    expect(headers.get("access-control-allow-origin")).toBe("*");
    expect(headers.has("access-control-allow-credentials")).toBe(false);
  });

  it.each([
    { "sec-fetch-site": "cross-site" },
    { "sec-fetch-site": "same-site" },
    { origin: "https://elsewhere.example" },
    { origin: "null" },
    { referer: "https://elsewhere.example/page" },
    { "user-agent": "Mozilla/5.0" },
  ])("cannot use the operator's browser on the monitor: %o", async (headers) => {
    const path = "/monitor/api/room/call?roomId=x&method=disconnect&args=[]";
    expect(await status(path, { ...asAdmin(MONITOR_PASSWORD), ...headers })).toBe(403);
  });
});

describe("the monitor", () => {
  it.each(["/monitor", "/monitor/", "/MONITOR/api", "/monitor/api/room?roomId=x", "/metrics"])(
    "needs its password at %s",
    async (path) => {
      expect([await status(path, {}), await status(path, asAdmin("wrong"))]).toEqual([401, 401]);
    },
  );

  it("shows rooms to the operator", async () => {
    const room = await entered((await harness.guest()).client.joinOrCreate("stroll"));
    const { body, headers } = await harness.call("/monitor/api", { headers: asAdmin(MONITOR_PASSWORD) });
    expect(body.rooms).toContainEqual(expect.objectContaining({ roomId: room.roomId, name: "stroll" }));
    expect(headers.has("access-control-allow-origin")).toBe(false);
  });

  it("lets its page load no style sheet from another site", async () => {
    const { headers } = await harness.call("/monitor/", { headers: asAdmin(MONITOR_PASSWORD) });
    expect(headers.get("content-security-policy")).toBe("style-src 'self' 'unsafe-inline'");
  });
});

describe("limits for an address", () => {
  it("treat an IPv6 subscriber, and a mapped IPv4 address, as one", () => {
    expect(addressKey("2001:db8:1:2::1")).toBe(addressKey("2001:db8:1:2:ffff::9"));
    expect(addressKey("2001:db8:1:2::1")).not.toBe(addressKey("2001:db8:1:3::1"));
    expect(addressKey("::ffff:192.0.2.1")).toBe("192.0.2.1");
  });

  it("bound its open sockets", async () => {
    const sockets = Array.from({ length: 420 }, () => new WebSocket(harness.url));
    // Paused, a socket does not answer the server's close, so it stays open for the whole test.
    const results = await Promise.allSettled(
      sockets.map((socket) =>
        once(
          socket.on("open", () => socket.pause()),
          "open",
        ),
      ),
    );
    for (const socket of sockets) socket.terminate();
    expect(results.filter((result) => result.status === "fulfilled").length).toBeLessThanOrEqual(400);
    expect(String(results.find((result) => result.status === "rejected")?.reason)).toContain("429");
  });

  it("are not escaped by forwarding headers", async () => {
    const statuses = [];
    for (let attempt = 0; attempt < 250; attempt++) {
      const headers = { "x-forwarded-for": `192.0.2.${attempt}`, "x-real-ip": `192.0.2.${attempt}` };
      statuses.push((await harness.call("/auth/register", { headers, body: {} })).status);
    }
    expect(statuses.indexOf(429)).toBe(120);
  });
});
