// A server that takes no guests, and mails links for forgotten passwords.
import { randomUUID } from "node:crypto";
import { Client } from "@colyseus/sdk";
import { afterEach, describe, expect, it } from "vitest";
import { refusalOf } from "../../src/client/calls.ts";
import { DuskholdClient } from "../../src/client/duskhold-client.ts";
import { parseSettings } from "../../src/server/settings.ts";
import { PasswordResets } from "../../src/storage/auth/entities.ts";
import { findOrCreateGuest } from "../../src/storage/players.ts";
import { duel } from "../support/games.ts";
import { startMailbox } from "../support/mailbox.ts";
import { until } from "../support/players.ts";
import { useServer } from "../support/server.ts";

const [OLD, NEW] = ["the old password", "the new password"];
const mailbox = await startMailbox();
const harness = useServer({
  games: [duel],
  auth: { guests: false, providers: { steam: (subject) => ({ subject }) } },
  env: mailbox.env,
});
afterEach(() => {
  mailbox.onRecipient = async () => {};
  expect(mailbox.mails.splice(0)).toEqual([]);
});

const post = (path: string, body: object, token?: string) => harness.call(path, { body, token });
const reset = async (token: string, password = NEW) => (await post("/auth/reset-password", { token, password })).body;
const forgot = (email: string) => post("/auth/forgot-password", { email });
const links = (playerId: string) =>
  harness.server.services.database.run((manager) => manager.findBy(PasswordResets, { playerId }));

async function newAccount(email = `${randomUUID()}@example.com`) {
  const { user, token } = (await post("/auth/register", { email, password: OLD })).body;
  return { ...user, email, token };
}

async function mailedToken(email: string) {
  await forgot(email);
  return (await mailbox.next()).token;
}

describe("a forgotten password", () => {
  it("is reset once by a link to SITE_URL, which ends older tokens and links", async () => {
    const { id, email, token } = await newAccount();
    const other = await mailedToken(email);
    await new Client(harness.url).auth.sendPasswordResetEmail(` ${email.toUpperCase()}`);
    const mail = await mailbox.next();
    expect(mail).toMatchObject({ to: [email], from: { name: "The Game", address: "game@example.com" } });
    expect(mail.link).toBe(`https://game.example.com/play/#/reset/${mail.token}`);
    expect(JSON.stringify(await links(id))).not.toContain(mail.token);

    expect((await reset(mail.token, "short")).error).toBe("password-length");
    const answers = await Promise.all([reset(mail.token), reset(mail.token)]);
    expect(answers.map(({ user, error }) => user?.id ?? error).sort()).toEqual([id, "bad-reset-link"].sort());
    for (const dead of [other, "", "made up"]) expect((await reset(dead)).error).toBe("bad-reset-link");
    expect((await harness.call("/api/me", { token })).status).toBe(401);
    expect((await post("/auth/login", { email, password: OLD })).status).toBe(401);
    expect((await post("/auth/login", { email, password: NEW })).status).toBe(200);
  });

  it("has an hour", async () => {
    const { id, email } = await newAccount();
    const [before, token] = [Date.now(), await mailedToken(email)];
    const mailedAt = (await links(id))[0]!.expiresAt - 3_600_000;
    expect(mailedAt >= before && mailedAt <= Date.now()).toBe(true);
    const { database } = harness.server.services;
    await database.run((manager) => manager.update(PasswordResets, { playerId: id }, { expiresAt: Date.now() }));
    expect((await reset(token)).error).toBe("bad-reset-link");
  });

  it("has no link left after a change of password, or after the account is deleted", async () => {
    const { id, email, token } = await newAccount();
    const link = await mailedToken(email);
    const changed = (await post("/api/me/password", { currentPassword: OLD, newPassword: NEW }, token)).body;
    expect((await reset(link)).error).toBe("bad-reset-link");
    await harness.call("/api/me", { method: "DELETE", token: changed.token, body: { password: NEW } });
    expect(await links(id)).toEqual([]);
  });

  it("gets the same answer for any address, without a wait for the mail server, which may refuse", async () => {
    const { id, email } = await newAccount();
    let refuse: ((error: Error) => void) | undefined;
    mailbox.onRecipient = () => new Promise((_, reject) => (refuse = reject));
    for (const address of ["nobody@example.com", email])
      expect(await forgot(address)).toMatchObject({ status: 200, body: {} });
    await until(() => refuse);
    expect(await links(id)).toHaveLength(1);
    refuse!(new Error("try later"));
    await expect.poll(() => links(id)).toEqual([]);
  });

  it("sends an account three mails at most", async () => {
    const { id, email } = await newAccount();
    for (let count = 0; count < 5; count++) expect((await forgot(email)).status).toBe(200);
    for (let count = 0; count < 3; count++) expect((await mailbox.next()).to).toEqual([email]);
    expect(await links(id)).toHaveLength(3);
  });

  it("never reads an address as a list", async () => {
    const { id, email } = await newAccount("ada,bob@example.com");
    await forgot(email);
    await mailedToken((await newAccount()).email);
    await expect.poll(() => links(id)).toEqual([]);
  });

  it("needs a sender and the site's address", () => {
    for (const name of ["MAIL_FROM", "SITE_URL"])
      expect(() => parseSettings({ ...mailbox.env, [name]: "" })).toThrow(`${name} is required with SMTP_URL`);
  });
});

describe("with guests off", () => {
  it("makes no guest, and says so", async () => {
    expect(await post("/auth/anonymous", {})).toMatchObject({ status: 403, body: { error: "guests-off" } });
    const methods = { guests: false, providers: ["steam"], passwordReset: true };
    expect((await harness.call("/auth/methods")).body).toEqual(methods);
  });

  it("lets an earlier guest do nothing but keep their record", async () => {
    const { tokens, services } = harness.server;
    const { user, token } = await tokens.signIn(await findOrCreateGuest(services.database, "Kim"));
    for (const path of ["/matchmake/create/duel", "/auth/refresh"])
      expect((await post(path, {}, token)).body.error).toBe("not-signed-in");
    const kept = (await post("/auth/provider/steam", { token: "kim" }, token)).body;
    expect(kept.user).toEqual(user);
    expect((await post("/matchmake/create/duel", {}, kept.token)).status).toBe(200);
  });

  it("still gives duskhold/testing its players", async () => {
    const { token } = await harness.colyseus.signIn();
    expect((await harness.call("/api/me", { token })).status).toBe(200);
  });

  it("has duskhold/client start only after a sign-in, of any kind", async () => {
    const { id, email } = await newAccount();
    const client = new DuskholdClient({ url: harness.url });
    expect(await client.start().catch(refusalOf)).toBe("guests-off");
    await client.identity.signInWith("steam", "gabe");
    await client.start();
    await client.create("duel");
    await client.stop();
    await client.identity.signOut();
    expect(client.identity.user).toBeUndefined();

    await client.identity.requestPasswordReset(email);
    await client.identity.resetPassword((await mailbox.next()).token, NEW);
    expect(await client.api("get", "/api/me")).toMatchObject({ id });
    await client.identity.deletePlayer(NEW);
    expect(client.playerId).toBe("");
  });
});
