import { afterEach, expect, test, vi } from "vitest";
import { duel, field, squads, stroll } from "../support/games.ts";
import { entered, until } from "../support/players.ts";
import { useServer } from "../support/server.ts";

const harness = useServer({ games: [duel, squads, stroll], maps: [field] });
afterEach(() => vi.useRealTimers());

type Guest = Awaited<ReturnType<typeof harness.guest>>;

const guests = (...names: string[]) => Promise.all(names.map((name) => harness.guest({ name })));
const teammatesOf = async ({ token }: Guest) => (await harness.call("/api/me/teammates", { token })).body.teammates;
const invitationOf = async ({ token }: Guest) => (await harness.call("/api/me/invitation", { token })).body.invitation;
const invite = ({ token }: Guest, playerId: unknown) =>
  harness.call("/api/me/party/invitations", { token, body: { playerId } });

/** Plays a match to its end, and returns its players' state. */
async function play(game: string, [host, ...others]: Guest[], bots = 0) {
  const room = await entered(host!.client.create(game, { private: true }));
  const rooms = [room];
  for (const { client } of others) rooms.push(await entered(client.joinById(room.roomId)));
  for (let added = 0; added < bots; added++) await room.request("addBot", {});
  await until(() => room.state.phase === "playing");
  harness.roomOf(room).match.world.end("done", () => "win");
  await until(async () => (await harness.call(`/api/matches/${room.state.matchId}`)).status === 200);
  await Promise.all(rooms.map((each) => each.leave()));
  return room.state.players;
}

test("teammates are the people on one's own side, latest first and under their present names", async () => {
  const all = await guests("Ann", "Bo", "Cy", "Di", "Ed", "Flo");
  const [ann, bo, cy, di, ed, flo] = all as [Guest, Guest, Guest, Guest, Guest, Guest];
  const [players] = await Promise.all([play("squads", [ann, bo, cy, di]), play("duel", [ed, flo])]);
  expect(await teammatesOf(ed)).toEqual([]);
  await play("stroll", [ann, ed], 1);
  await harness.call("/api/me", { token: ed.token, method: "PATCH", body: { name: "Edda" } });

  const partner = [bo, cy, di].find(({ id }) => players.get(id).team === players.get(ann.id).team)!;
  expect(await teammatesOf(ann)).toEqual([
    { id: ed.id, name: "Edda", game: "stroll", playedAt: expect.any(String) },
    expect.objectContaining({ id: partner.id, game: "squads" }),
  ]);
  await harness.call("/api/me", { token: ed.token, method: "DELETE", body: {} });
  expect(await teammatesOf(ann)).toHaveLength(1);
});

test("only a teammate with a party can invite, and an invitation stands only while it is of use", async () => {
  const [ann, bo, stranger] = (await guests("Ann", "Bo", "Stranger")) as [Guest, Guest, Guest];
  await play("stroll", [ann, bo]);
  expect((await invite(ann, bo.id)).body.message).toMatch(/^room-not-found/);
  const party = await entered(ann.client.create("party"));
  expect([(await invite(ann, stranger.id)).status, (await invite(ann, 7)).status]).toEqual([404, 400]);
  expect(await invitationOf(stranger)).toBeNull();

  await invite(ann, bo.id);
  expect(await invitationOf(bo)).toEqual({ roomId: party.roomId, from: { id: ann.id, name: "Ann" } });
  await harness.call("/api/me/invitation", { token: bo.token, method: "DELETE" });
  expect(await invitationOf(bo)).toBeNull();

  await invite(ann, bo.id);
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 11 * 60_000 });
  expect(await invitationOf(bo)).toBeNull();
  vi.useRealTimers();
  await entered(bo.client.joinById(party.roomId));
  expect(await invitationOf(bo)).toBeNull();
  await harness.call("/api/me/party", { token: bo.token, method: "DELETE" });
  expect(await invitationOf(bo)).not.toBeNull();
  await harness.call(`/api/me/blocks/${ann.id}`, { token: bo.token, method: "PUT" });
  expect(await invitationOf(bo)).toBeNull();
  await harness.call(`/api/me/blocks/${ann.id}`, { token: bo.token, method: "DELETE" });
  await party.leave();
  await until(async () => (await invitationOf(bo)) === null);
});
