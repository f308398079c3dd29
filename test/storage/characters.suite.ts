import { expect, it } from "vitest";
import { type CharacterSave, claimCharacter, saveCharacters } from "../../src/storage/characters.ts";
import { type FreshStorage, open, twoPlayers } from "./records.ts";

const next = (save: CharacterSave, data: string): CharacterSave => ({ ...save, version: save.version + 1, data });

export function characterTests(fresh: FreshStorage): void {
  async function setUp() {
    const database = await open(await fresh());
    const [ann, bob] = await twoPlayers(database);
    const claim = (id: string) => claimCharacter(database, "stroll", id);
    const save = async (...saves: CharacterSave[]) =>
      (await database.transaction((manager) => saveCharacters(manager, [{ game: "stroll", saves }]))).size === 0;
    return { ann, bob, claim, save };
  }

  it("never lets an older save overwrite a newer one", async () => {
    const { ann, claim, save } = await setUp();
    const older = next(await claim(ann), '"older"');
    const newer = next(older, '"newer"');
    expect([await save(newer), await save(older), await save(newer)]).toEqual([true, true, true]);
    expect(await claim(ann)).toMatchObject({ version: 2, data: '"newer"' });
  });

  it("stores none of a trade when another room has loaded one side from before it", async () => {
    const { ann, bob, claim, save } = await setUp();
    const [giver, taker] = [next(await claim(ann), '["axe"]'), next(await claim(bob), "[]")];
    await save(giver, taker);
    await claim(ann);
    expect(await save(next(giver, "[]"), next(taker, '["axe"]'))).toBe(false);
    expect([(await claim(ann)).data, (await claim(bob)).data]).toEqual(['["axe"]', "[]"]);
  });

  it("tells a lost save from a stored one after the character has moved on twice", async () => {
    const { ann, bob, claim, save } = await setUp();
    const [giver, taker] = [next(await claim(ann), '["axe"]'), next(await claim(bob), "[]")];
    await save(giver, taker);
    await save(next(next(await claim(ann), '["axe"]'), '["axe","cap"]'));
    await claim(ann);
    expect(await save(next(giver, "[]"), next(taker, '["axe"]'))).toBe(false);
    expect(await save(giver, next(taker, '["fish"]'))).toBe(true);
    expect([(await claim(ann)).data, (await claim(bob)).data]).toEqual(['["axe","cap"]', '["fish"]']);
  });

  it("stores the rest of a batch that repeats a save which the next room already has", async () => {
    const { ann, bob, claim, save } = await setUp();
    const leaver = next(await claim(ann), '"left"');
    await save(leaver);
    await save(next(await claim(ann), '"elsewhere"'));
    expect(await save(leaver, next(await claim(bob), '"stayed"'))).toBe(true);
    expect([(await claim(ann)).data, (await claim(bob)).data]).toEqual(['"elsewhere"', '"stayed"']);
  });
}
