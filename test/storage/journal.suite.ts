import { cpSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pino } from "pino";
import { expect, it } from "vitest";
import { Journal } from "../../src/storage/journal.ts";
import { findMatch } from "../../src/storage/records/history.ts";
import { Spool } from "../../src/storage/spool.ts";
import { scratchDir } from "../support/scratch.ts";
import { breakWrites, type FreshStorage, open, ratedDuel, ratingOf, twoPlayers } from "./records.ts";

export function journalTests(fresh: FreshStorage): void {
  async function setUp() {
    const database = await open(await fresh());
    const folder = join(scratchDir(), "spool");
    const newJournal = () => new Journal(database, new Spool(folder), pino({ level: "silent" }));
    const [ann, bob] = await twoPlayers(database);
    return { database, folder, newJournal, journal: newJournal(), ann, match: ratedDuel(ann, bob) };
  }

  it("spools a result while the database is away, and applies it exactly once", async () => {
    const { database, folder, journal, newJournal, ann, match } = await setUp();
    const mend = await breakWrites(database);
    expect(await database.isWritable()).toBe(false);
    expect(await journal.write({ kind: "result", match })).toBe("spooled");
    await journal.flush();
    expect(journal.pendingCount).toBe(1);
    cpSync(folder, `${folder}-copy`, { recursive: true });

    await mend();
    await Promise.all([journal.flush(), newJournal().flush()]);
    expect([journal.pendingCount, readdirSync(folder)]).toEqual([0, []]);
    // As after a crash between the commit and the file's removal.
    cpSync(`${folder}-copy`, folder, { recursive: true });
    await journal.flush();

    const [winner] = (await findMatch(database, match.id))!.players;
    expect(winner).toMatchObject({ result: "win" });
    expect(await ratingOf(database, ann)).toBe(1000 + winner!.ratingChange!);
  });

  it("holds a write that neither the database nor the spool takes, until one does", async () => {
    const { database, folder, journal, match } = await setUp();
    const mend = await breakWrites(database);
    writeFileSync(folder, "a file where the folder should be");
    const writing = journal.write({ kind: "result", match });
    await expect.poll(() => journal.isStuck).toBe(true);

    rmSync(folder);
    expect(await writing).toBe("spooled");
    expect(journal.isStuck).toBe(false);
    await mend();
    await journal.flush();
    expect(await findMatch(database, match.id)).toMatchObject({ reason: "claimed" });
  });

  it("keeps damaged files for the operator, and applies the rest", async () => {
    const { database, folder, journal, match } = await setUp();
    mkdirSync(folder);
    writeFileSync(join(folder, "1.json"), '{"kind":"res');
    writeFileSync(join(folder, "2.json"), '{"kind":"result"}');
    await new Spool(folder).add({ kind: "result", match });
    await journal.flush();
    expect(await findMatch(database, match.id)).toMatchObject({ reason: "claimed" });
    expect(readdirSync(folder).sort()).toEqual(["1.json.damaged", "2.json"]);
  });
}
