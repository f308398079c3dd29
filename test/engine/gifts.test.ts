import { expect, it } from "vitest";
import { HeadlessMatch } from "../../src/engine/headless-match.ts";
import { bank } from "../support/shop.ts";

it("takes a gift once in a stay, and knows of it after the player has left", () => {
  const match = new HeadlessMatch(bank, { seed: 1 });
  const event = { type: "gift", playerId: "ann", giftId: "g", gift: { purse: { coins: 2 } } } as const;
  match.join("bob", "Bob");
  expect(match.apply(event)).toBe("later");
  const ann = match.join("ann", "Ann");
  expect([match.apply(event), match.apply(event), ann.coins]).toEqual(["taken", "repeated", 2]);
  expect(() => match.gift("ann", {})).toThrow(TypeError);
  match.leave("ann");
  expect(match.giftsTakenBy(ann)).toEqual(["g"]);

  // It is offered again only if the save that held it was lost.
  expect(match.giftsTakenBy(match.join("ann", "Ann"))).toEqual([]);
  expect(match.apply(event)).toBe("taken");
});
