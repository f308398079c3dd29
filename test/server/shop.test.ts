import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { recordRoutes } from "../../src/http/records.ts";
import { Refusal } from "../../src/http/refusal.ts";
import { site } from "../../src/http/site.ts";
import { userRoutes } from "../../src/http/user-routes.ts";
import { CLOSE_CODES } from "../../src/protocol/refusals.ts";
import { sql } from "../storage/records.ts";
import { entered, type Guest, until } from "../support/players.ts";
import { scratchDir } from "../support/scratch.ts";
import { useServer } from "../support/server.ts";
import { bank, Purchases, shop } from "../support/shop.ts";

const publicDir = scratchDir();
mkdirSync(join(publicDir, ".git"));
for (const name of ["index.html", ".env", ".git/config"]) writeFileSync(join(publicDir, name), "<script>1</script>");

const ended: any[] = [];
const server = useServer({
  ...shop,
  games: [bank],
  publicDir,
  admit: async ({ name }, game) => (name === "Minor" && game === "bank" ? "too-young" : undefined),
  routes(app, tools) {
    shop.routes(app, tools);
    app.get("/broken", async () => {
      throw Object.assign(new Error("a secret"), { status: 404 });
    });
    app.post("/signed", (request, response) => void response.json({ raw: String(request.rawBody) }));
    app.use("/api", (_request, response) => void response.json("mine"));
  },
  on: {
    matchEnded: (match) => ended.push(match),
    async playerDeleted(playerId, manager, { database, gifts, characters }) {
      await manager.delete(Purchases, { playerId });
      await database.transaction(() => gifts.send(playerId, "bank", {}));
      if (await characters.read(playerId, "bank")) throw new Refusal(409, "has-savings");
    },
  },
});

const buy = ({ token }: Guest, body = {}) => server.call("/shop/buy", { token, body });
const account = async ({ token }: Guest) => (await server.call("/shop/account", { token })).body;
const settles = (guest: Guest, expected: object) =>
  expect.poll(() => account(guest), { timeout: 20_000 }).toEqual(expected);
const deliver = () => server.server.services.giftPost.deliver();

async function seated(guest: Guest, roomId?: string) {
  const room = await entered(roomId ? guest.client.joinById(roomId) : guest.client.create("bank"));
  await until(() => room.state.phase === "playing");
  return room;
}

it("gives routes the player, our limits and our error form", async () => {
  const ann = await server.guest({ name: "Ann" });
  expect((await buy(ann)).body).toEqual({ id: ann.id, name: "Ann" });
  expect(await server.call("/shop/buy", { body: {} })).toMatchObject({ status: 401, body: { error: "not-signed-in" } });
  expect((await buy(ann, { gift: "x".repeat(20_000) })).body.error).toBe("body-too-large");
  expect(await server.call("/broken")).toMatchObject({ status: 500, body: { error: "internal-error" } });
  expect((await server.call("/signed", { body: { a: 1 } })).body).toEqual({ raw: '{"a":1}' });
});

it("keeps our routes ahead of a user's, and refuses one that repeats ours", async () => {
  expect((await server.call("/api/other")).body).toBe("mine");
  expect((await server.call("/api/matches/none")).body.error).toBe("not-found");
  const context: any = { config: { routes: (app: any) => app.get("/api/players/:who", () => {}) } };
  await expect(userRoutes(context, [recordRoutes(context)])).rejects.toThrow("GET /api/players/:id is Duskhold's");
});

it("serves a user's page without a policy, and neither dotfiles nor the data folder", async () => {
  const page = await server.call("/");
  expect([page.body, page.headers.get("content-security-policy")]).toEqual(["<script>1</script>", null]);
  for (const path of ["/.env", "/%2eenv", "/.git/config"]) expect((await server.call(path)).status).toBe(404);
  expect(() => site(join(server.dataDir, ".."), server.dataDir)).toThrow("holds DATA_DIR");
  expect(() => site(join(publicDir, "none"), server.dataDir)).toThrow("not a folder");
});

it("refuses a join with the code that admit returns", async () => {
  const { client } = await server.guest({ name: "Minor" });
  await expect(client.joinOrCreate("bank")).rejects.toThrow("too-young");
});

it("stores a purchase and its gift together or not at all", async () => {
  const ann = await server.guest();
  expect(await buy(ann, { isTooPoor: true })).toMatchObject({
    status: 402,
    body: { error: "too-poor", message: "too-poor: Earn more first." },
  });
  expect((await buy(ann, { gift: "é".repeat(2048) })).status).toBe(500);
  expect(await account(ann)).toEqual({ purchases: 0, gifts: 0 });
});

it("delivers to a player who was away, is seated, or is on the result screen, and tells of the match", async () => {
  const ann = await server.guest();
  await buy(ann);
  const room = await seated(ann);
  await settles(ann, { purchases: 1, gifts: 0, coins: 1 });
  await buy(ann);
  await Promise.all([deliver(), deliver()]);
  await until(() => room.state.players.get(ann.id).coins === 2);
  await room.request("end", {});
  await until(() => room.state.phase === "over");
  await buy(ann);
  await settles(ann, { purchases: 3, gifts: 0, coins: 3 });

  const { matchId } = room.state;
  await until(() => ended.some(({ id }) => id === matchId));
  expect(ended.filter(({ id }) => id === matchId)).toEqual([(await server.call(`/api/matches/${matchId}`)).body]);
});

it("offers a gift again that the game put off", async () => {
  const ann = await server.guest();
  const room = await seated(ann);
  await room.request("fill", { isFull: true });
  await buy(ann);
  await deliver();
  expect(server.roomOf(room).match.player(ann.id).coins).toBe(0);
  await room.request("fill", { isFull: false });
  await settles(ann, { purchases: 1, gifts: 0, coins: 1 });
});

it("sets aside a gift that throws, and plays on", async () => {
  const ann = await server.guest();
  await buy(ann, { gift: {} });
  await buy(ann);
  const room = await seated(ann);
  await settles(ann, { purchases: 2, gifts: 1, coins: 1 });
  const query = `SELECT data FROM duskhold_gifts WHERE "failedAt" > 0 AND "playerId" = '${ann.id}'`;
  await expect.poll(() => sql(server.server.services.database, query)).toEqual([{ data: "{}" }]);
  expect(server.roomOf(room).match.stage).toBe("playing");
});

it("loses one match at most to a gift that spoils the character", async () => {
  const ann = await server.guest();
  const room = await seated(ann);
  await buy(ann, { gift: { purse: { coins: -5 } } });
  await deliver();
  await room.leave();
  await until(async () => (await server.call("/api/me/seat", { token: ann.token })).body.seat === null);
  await buy(ann);
  await seated(ann);
  await settles(ann, { purchases: 2, gifts: 1, coins: 1 });
});

it("removes only a player whose save was dropped, and keeps their gift", async () => {
  const [ann, bob] = [await server.guest(), await server.guest()];
  const room = await seated(bob);
  const outdated = await seated(ann, room.roomId);
  await server.server.services.journal.loadCharacter("bank", ann.id);
  await buy(ann);
  expect(await outdated.closed).toBe(CLOSE_CODES.replaced);
  expect([(await account(ann)).gifts, server.roomOf(room).match.stage]).toEqual([1, "playing"]);
  await buy(bob);
  await settles(bob, { purchases: 1, gifts: 0, coins: 1 });
  await seated(await server.guest(), room.roomId);
});

it("runs playerDeleted in the deleting transaction, and deletes the player's gifts", async () => {
  const [ann, bob] = [await server.guest(), await server.guest()];
  const remove = ({ token }: Guest) => server.call("/api/me", { method: "DELETE", token });
  await Promise.all([buy(ann), buy(bob), seated(bob)]);
  await settles(bob, { purchases: 1, gifts: 0, coins: 1 });
  expect((await remove(bob)).body.error).toBe("has-savings");
  expect(await account(bob)).toEqual({ purchases: 1, gifts: 0, coins: 1 });

  expect((await remove(ann)).status).toBe(200);
  for (const table of ["purchases", "duskhold_gifts"])
    expect(
      await sql(server.server.services.database, `SELECT id FROM ${table} WHERE "playerId" = '${ann.id}'`),
    ).toEqual([]);
});
