import { pino } from "pino";
import { expect, it, vi } from "vitest";
import { CharacterKeeper } from "../../src/rooms/parts/character-keeper.ts";
import type { Database } from "../../src/storage/database.ts";
import { EndingPost } from "../../src/storage/deliveries/endings.ts";
import { GiftPost } from "../../src/storage/deliveries/gift-post.ts";
import { giftsFor, storeGift } from "../../src/storage/deliveries/gifts.ts";
import { Endings } from "../../src/storage/entities.ts";
import { Journal } from "../../src/storage/journal.ts";
import { findMatch } from "../../src/storage/records/history.ts";
import { voidMatchesOf } from "../../src/storage/records/matches.ts";
import { Spool } from "../../src/storage/spool.ts";
import { scratchDir } from "../support/scratch.ts";
import { type FreshStorage, open, ratedDuel, sql, twoPlayers } from "./records.ts";
import { UNLOGGED_ROOM } from "./unlogged-room.ts";

const log = pino({ level: "silent" });
const journalOf = (database: Database, folder = scratchDir()) => new Journal(database, new Spool(folder), log);
const endings = (database: Database) => database.run((manager) => manager.find(Endings));
const send = (database: Database, playerId: string, gift: unknown) =>
  database.transaction((manager) => storeGift(manager, playerId, "game", gift));

export function deliveryTests(fresh: FreshStorage): void {
  it.each([
    ["uses up a gift whose save a dead process left in the spool", true],
    ["keeps a gift whose spooled save is dropped", false],
  ])("%s", async (_name, sharesSpool) => {
    const [database, folder] = [await open(await fresh()), scratchDir()];
    const [ann] = await twoPlayers(database);
    const waiting = async () => (await giftsFor(database, [ann], ["game"])).map(({ id }) => id);
    await send(database, ann, "cap");
    const keeper = new CharacterKeeper("game", { journal: journalOf(database, folder) }, UNLOGGED_ROOM);
    await keeper.load(ann);
    keeper.note(ann, ["cap"], [], await waiting());
    vi.spyOn(database, "transaction").mockRejectedValueOnce(new Error("away"));
    await keeper.save();
    expect(await waiting()).toHaveLength(1);

    const { data } = await journalOf(database, sharesSpool ? folder : undefined).loadCharacter("game", ann);
    await journalOf(database, folder).flush();
    expect([data, (await waiting()).length]).toEqual(sharesSpool ? ['["cap"]', 0] : [null, 1]);
  });

  it("reads the gifts of all rooms at once, in order, and stores none for an unknown player", async () => {
    const database = await open(await fresh());
    const [ann, bob] = await twoPlayers(database);
    for (const [index, id] of [ann, bob, ann].entries()) await send(database, id, index);
    await expect(send(database, "nobody", 1)).rejects.toThrow("no such player");
    const [post, taken] = [new GiftPost(database, log), [] as string[][]];
    const take = (gifts: any[]) => taken.push(gifts.map(({ data }) => data));
    for (const id of [ann, bob]) post.mailboxes.add({ game: "game", open: () => ({ playerIds: [id], take }) });
    const run = vi.spyOn(database, "run");
    await post.deliver();
    expect([taken, run.mock.calls.length]).toEqual([[["0", "2"], ["1"]], 1]);
  });

  it("queues no ending without a hook, and drops a player who is not in the result", async () => {
    const database = await open(await fresh());
    const [journal, match] = [journalOf(database), ratedDuel("ann", "bob")];
    const players = [...match.players, { id: "cat", name: "Cat", bot: false }];
    await journal.write({ kind: "start", match: { ...match, players } });
    await journal.write({ kind: "result", match });
    expect((await findMatch(database, match.id))?.players.map(({ id }) => id)).toEqual(["ann", "bob"]);
    expect(await endings(database)).toEqual([]);
  });

  it("tells one of two processes of a presumed void, and again of the real result", async () => {
    const settings = await fresh();
    const database = await open(settings, { queuesEndings: true });
    const [journal, match, reasons] = [journalOf(database), ratedDuel("ann", "bob"), [] as string[]];
    const posts = [database, await open(settings)].map(
      (own) => new EndingPost(own, ({ reason }) => reasons.push(reason), log),
    );
    const deliver = () => Promise.all(posts.map((post) => post.deliver().then(() => post.settled())));
    await journal.write({ kind: "start", match });
    await voidMatchesOf(database, match.processId);
    await deliver();
    for (let repeat = 0; repeat < 2; repeat++) await journal.write({ kind: "result", match });
    await deliver();
    expect([reasons, await endings(database)]).toEqual([["server-lost", "claimed"], []]);
  });

  it("retries a hook that throws, later each time, and holds up no other match", async () => {
    const database = await open(await fresh(), { queuesEndings: true });
    for (const reason of ["bad", "good"])
      await journalOf(database).write({ kind: "result", match: ratedDuel("ann", "bob", { reason }) });
    const heard: string[] = [];
    const post = new EndingPost(
      database,
      ({ reason }) => heard.push(reason) && reason === "bad" && JSON.parse(""),
      log,
    );
    for (const waitMs of [1000, 2000, 4000]) {
      const before = Date.now();
      await post.deliver().then(() => post.settled());
      expect((await endings(database))[0]!.dueAt).toBeGreaterThanOrEqual(before + waitMs);
      await sql(database, 'UPDATE duskhold_endings SET "dueAt" = 0');
    }
    expect(heard.sort()).toEqual(["bad", "bad", "bad", "good"]);
  });
}
