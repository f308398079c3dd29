import { randomUUID } from "node:crypto";
import { JWT } from "@colyseus/auth";
import { describe, expect, it } from "vitest";
import { duel } from "../support/games.ts";
import { useServer } from "../support/server.ts";

const harness = useServer({ games: [duel] });
const DAY_SECONDS = 86_400;
const post = (path: string, token?: string) => harness.call(path, { method: "POST", token });
const refreshed = async (token: string) => (await post("/auth/refresh", token)).body.token;
const statuses = (...tokens: string[]) =>
  Promise.all(tokens.map(async (token) => (await harness.call("/api/me", { token })).status));

/** The same token, as if it had been signed that many days ago. */
function aged(token: string, days: number) {
  const { iat, exp, ...claims } = JWT.decode(token) as any;
  return JWT.sign({ ...claims, iat: iat - days * DAY_SECONDS, exp: exp - days * DAY_SECONDS });
}

describe("refreshing", () => {
  it("gives seven more days, and leaves the old token working", async () => {
    const { id, name, token } = await harness.guest();
    const old = await aged(token, 6);
    const { body } = await post("/auth/refresh", old);
    expect(body).toEqual({ user: { id, name }, token: expect.any(String) });
    expect((JWT.decode(body.token) as any).exp).toBeGreaterThanOrEqual((JWT.decode(token) as any).exp);
    expect(await statuses(old, body.token)).toEqual([200, 200]);
  });

  it("needs a valid token", async () => {
    const { token } = await harness.guest();
    for (const bad of [undefined, "nonsense", await aged(token, 8)]) {
      expect((await post("/auth/refresh", bad)).body.error).toBe("not-signed-in");
    }
  });
});

describe("logging out", () => {
  it("ends every token of that sign-in, and no other device's", async () => {
    const deviceId = randomUUID();
    const [here, elsewhere] = [await harness.guest({ deviceId }), await harness.guest({ deviceId })];
    const second = await refreshed(here.token);
    const third = await refreshed(second);
    expect(await post("/auth/logout", second)).toMatchObject({ status: 200, body: {} });
    expect(await statuses(here.token, second, third, elsewhere.token)).toEqual([401, 401, 401, 200]);
    expect((await post("/auth/refresh", third)).status).toBe(401);
    expect((await post("/auth/logout", second)).status).toBe(200);
  });

  it("works from a tab whose token has expired, but not with a forged one", async () => {
    const { token } = await harness.guest();
    expect((await post("/auth/logout", `${token.slice(0, -4)}AAAA`)).status).toBe(401);
    expect(await statuses(token)).toEqual([200]);
    await post("/auth/logout", await aged(token, 8));
    expect(await statuses(token)).toEqual([401]);
  });

  it("works for a token that names no sign-in", async () => {
    const { id } = await harness.guest();
    const here = await JWT.sign({ id, version: 0 }, { expiresIn: "7d" });
    const [elsewhere, fresh] = [await aged(here, 1), await refreshed(here)];
    expect(await statuses(here, fresh)).toEqual([200, 200]);
    await post("/auth/logout", fresh);
    expect(await statuses(here, fresh, elsewhere)).toEqual([401, 401, 200]);
  });
});

describe("registering with a dead token", () => {
  const register = async (token: string, options = {}) => {
    const body = { email: `${randomUUID()}@example.com`, password: "correct horse", options };
    return (await harness.call("/auth/register", { token, body })).body;
  };

  it("keeps a guest who has no other key, once", async () => {
    const { id, token } = await harness.guest();
    const expired = await aged(token, 8);
    expect(await register(expired)).toMatchObject({ user: { id }, keptGuest: true });
    expect(await register(expired)).toMatchObject({ keptGuest: false });
  });

  it("keeps a guest who has a device id only for that id", async () => {
    const deviceId = randomUUID();
    const { id, token } = await harness.guest({ deviceId });
    const expired = await aged(token, 8);
    expect(await register(expired)).toMatchObject({ keptGuest: false });
    expect(await register(expired, { deviceId })).toMatchObject({ user: { id }, keptGuest: true });
  });

  it("makes a new player for one that is long expired, logged out, forged or of a deleted player", async () => {
    const [ann, bob, eve] = [await harness.guest(), await harness.guest(), await harness.guest()];
    await post("/auth/logout", bob.token);
    await harness.call("/api/me", { method: "DELETE", token: eve.token });
    for (const dead of [await aged(ann.token, 38), bob.token, `${ann.token.slice(0, -4)}AAAA`, eve.token]) {
      const { user, token, keptGuest } = await register(dead);
      expect([keptGuest, ...(await statuses(token))]).toEqual([false, 200]);
      expect([ann.id, bob.id, eve.id]).not.toContain(user.id);
    }
  });
});
