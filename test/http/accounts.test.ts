import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { Hash, JWT } from "@colyseus/auth";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { isPassword, MAX_WAITING_HASHES } from "../../src/storage/passwords.ts";
import { duel } from "../support/games.ts";
import { entered, until } from "../support/players.ts";
import { runCli } from "../support/process.ts";
import { useServer } from "../support/server.ts";

const harness = useServer({ games: [duel] });
const password = "correct horse";
const newEmail = () => `${randomUUID()}@example.com`;
const errorOf = async (path: string, options: object) => (await harness.call(path, options)).body.error;
const login = (email: string, password: string) => harness.call("/auth/login", { body: { email, password } });

async function account() {
  const email = newEmail();
  const deviceId = randomUUID();
  const guest = await harness.guest({ name: "Ann", deviceId });
  const { token } = await guest.client.auth.registerWithEmailAndPassword(email, password);
  return { ...guest, guestToken: guest.token, token, email, deviceId };
}

describe("guests", () => {
  it("are the same player for the same device id, also when it signs in twice at once", async () => {
    const deviceId = randomUUID();
    const [first, second] = await Promise.all([harness.guest({ name: "민준", deviceId }), harness.guest({ deviceId })]);
    expect(second.id).toBe(first.id);
    expect((await harness.guest({ deviceId })).name).toBe("민준");
    expect((await harness.guest()).id).not.toBe(first.id);
  });

  it("are recognised in the body that the Unity SDK sends", async () => {
    const deviceId = randomUUID();
    const { id } = await harness.guest({ deviceId });
    expect((await harness.call("/auth/anonymous", { body: { name: "Unity", deviceId } })).body.user).toEqual({
      id,
      name: "Unity",
    });
  });

  it.each([
    [{ deviceId: "short" }, "bad-device-id"],
    [{ deviceId: "x".repeat(129) }, "bad-device-id"],
    [{ name: "x".repeat(21) }, "name-length"],
    [{ name: "a\u202eb" }, "name-characters"],
    [{ name: "\u3164" }, "name-invisible"],
    [{ name: 7 }, "bad-request"],
  ])("are refused for %o", async (options, code) => {
    await expect(harness.guest(options as object)).rejects.toThrow(code);
  });

  it("cannot choose their id or rating", async () => {
    const guest = await harness.guest({ id: "chosen", rating: 9000 } as object);
    expect((await harness.call("/api/me", { token: guest.token })).body).toMatchObject({ rating: 1000, email: null });
    expect(guest.id).not.toBe("chosen");
  });
});

describe("tokens", () => {
  it("expire, and hold only the player's id, a version and random ids", async () => {
    const { id, token } = await account();
    const { iat, exp, ...claims } = JWT.decode(token) as any;
    expect(claims).toEqual({ id, version: 1, sid: expect.any(String), jti: expect.any(String) });
    expect(exp - iat).toBe(7 * 86_400);
  });

  it("are needed for every join, and refused when expired, unsigned or forged", async () => {
    const { id, token } = await harness.guest();
    const [, payload] = token.split(".");
    const unsigned = `${Buffer.from('{"alg":"none"}').toString("base64url")}.${payload}.`;
    const expired = await JWT.sign({ id, version: 0 }, { expiresIn: -1 });
    for (const bad of [undefined, unsigned, expired, `${token.slice(0, -4)}AAAA`]) {
      expect(await errorOf("/matchmake/joinOrCreate/duel", { token: bad, body: {} })).toBe("not-signed-in");
    }
  });

  it("are signed with a generated secret that only its owner can read", () => {
    const path = join(harness.dataDir, "jwt-secret");
    expect(readFileSync(path, "utf8").trim()).toBe(JWT.settings.secret);
    expect(statSync(path).mode & 0o777).toBe(0o600);
  });
});

describe("registering", () => {
  it("keeps the guest, and ends the device id and the guest's tokens", async () => {
    const { id, email, deviceId, guestToken } = await account();
    expect((await login(`  ${email.toUpperCase()} `, password)).body.user).toEqual({ id, name: "Ann" });
    expect((await harness.guest({ deviceId })).id).not.toBe(id);
    expect(await errorOf("/api/me", { token: guestToken })).toBe("not-signed-in");
  });

  it("cannot take over a guest by naming it", async () => {
    const victim = await harness.guest();
    const options = { id: victim.id, upgradingToken: { id: victim.id, version: 0 } };
    const { body } = await harness.call("/auth/register", { body: { email: newEmail(), password, options } });
    expect(body.user.id).not.toBe(victim.id);
    expect((await harness.call("/api/me", { token: victim.token })).body.email).toBeNull();
  });

  it("refuses a bad email, a short password and a taken email, and leaves the guest as it was", async () => {
    const { email } = await account();
    const { token } = await harness.guest();
    const attempt = (email: string, password: string) =>
      errorOf("/auth/register", { token, body: { email, password } });
    expect(await attempt("nobody", password)).toBe("bad-email");
    expect(await attempt(newEmail(), "short")).toBe("password-length");
    expect(await attempt(` ${email.toUpperCase()}`, password)).toBe("email-taken");
    expect((await harness.call("/api/me", { token })).body.email).toBeNull();
  });

  it("stores neither the password nor the device id", async () => {
    const { deviceId, email } = await account();
    const files = readdirSync(harness.dataDir).filter((name) => name.includes(".sqlite"));
    const stored = files.map((name) => readFileSync(join(harness.dataDir, name), "latin1")).join("");
    expect([email, password, deviceId].map((text) => stored.includes(text))).toEqual([true, false, false]);
  });
});

describe("a burst of logins", () => {
  it("leaves worker threads free, and is refused past a bound without counting as guesses", async () => {
    const { email, token } = await account();
    let release = () => {};
    const held = new Promise<boolean>((resolve) => {
      release = () => resolve(false);
    });
    const verify = vi.spyOn(Hash, "verify").mockReturnValue(held);
    onTestFinished(release);
    const burst = Promise.allSettled(Array.from({ length: MAX_WAITING_HASHES + 10 }, () => isPassword("guess", null)));

    for (let attempt = 0; attempt < 12; attempt++)
      expect((await login(email, password)).body.error).toBe("server-busy");
    expect((await harness.call("/api/me", { token })).status).toBe(200);
    const running = verify.mock.calls.length;
    expect(running).toBeLessThanOrEqual(2);

    release();
    expect((await burst).filter(({ status }) => status === "fulfilled")).toHaveLength(MAX_WAITING_HASHES + running);
    verify.mockRestore();
    expect((await login(email, password)).status).toBe(200);
  });

  it("checks a hash as @colyseus/auth stores it", async () => {
    expect(await isPassword(password, await Hash.make(password))).toBe(true);
  });
});

describe("an account", () => {
  it("answers a wrong password and an unknown email alike, and then stops guesses", async () => {
    const { email } = await account();
    expect((await login(email, "wrong password")).body).toEqual((await login(newEmail(), password)).body);
    const guesses = await Promise.all(Array.from({ length: 15 }, () => login(email, "wrong password")));
    expect(guesses.filter(({ body }) => body.error === "wrong-credentials")).toHaveLength(9);
    expect((await login(email, password)).status).toBe(429);
  });

  it("changes its name, and shows others no email", async () => {
    const { id, token } = await account();
    expect(await errorOf("/api/me", { method: "PATCH", token, body: { name: "" } })).toBe("name-length");
    await harness.call("/api/me", { method: "PATCH", token, body: { name: " 새 이름 " } });
    const profile = { id, name: "새 이름", rating: 1000, createdAt: expect.any(String), standings: {} };
    expect((await harness.call(`/api/players/${id}`)).body).toEqual(profile);
  });

  it("changes its password, which ends older tokens", async () => {
    const { email, token } = await account();
    const change = (currentPassword: string) =>
      harness.call("/api/me/password", { token, body: { currentPassword, newPassword: "battery staple" } });
    expect((await change("wrong password")).body.error).toBe("wrong-credentials");
    const fresh = (await change(password)).body.token;
    expect(await errorOf("/api/me", { token })).toBe("not-signed-in");
    expect((await harness.call("/api/me", { token: fresh })).status).toBe(200);
    expect([(await login(email, password)).status, (await login(email, "battery staple")).status]).toEqual([401, 200]);
  });

  it.each([{ name: "Ada" }, { options: { name: "Ada" } }])("takes its name from %j, as a guest does", async (named) => {
    const { body } = await harness.call("/auth/register", { body: { email: newEmail(), password, ...named } });
    expect(body.user.name).toBe("Ada");
  });

  it("is reset by the operator", async () => {
    const { email, token } = await account();
    const reset = runCli(["reset-password", email.toUpperCase()], { DATA_DIR: harness.dataDir });
    expect(await reset.exited).toBe(0);
    expect((await login(email, /New password: (\S+)/.exec(reset.output())![1]!)).status).toBe(200);
    expect(await errorOf("/api/me", { token })).toBe("not-signed-in");
  });

  it("is deleted in the middle of a match, leaving the opponent's history whole", async () => {
    const [ann, bob] = [await account(), await harness.guest()];
    const annRoom = await entered(ann.client.create("duel", { private: true }));
    const bobRoom = await entered(bob.client.joinById(annRoom.roomId));
    await until(() => bobRoom.state.phase === "playing");
    expect(await errorOf("/api/me", { method: "DELETE", token: ann.token })).toBe("wrong-credentials");
    await harness.call("/api/me", { method: "DELETE", token: ann.token, body: { password } });
    await until(() => bobRoom.state.phase === "over");
    expect((await harness.call(`/api/players/${bob.id}/matches`)).body.matches[0].players).toMatchObject([
      { id: ann.id, name: "", result: "loss" },
      { id: bob.id, name: bob.name, result: "win" },
    ]);
    expect((await harness.call(`/api/players/${ann.id}`)).status).toBe(404);
    expect((await login(ann.email, password)).status).toBe(401);
  });
});
