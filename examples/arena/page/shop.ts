import type { DuskholdClient } from "duskhold/client";
import { WEAPONS, type WeaponName } from "../src/content.ts";
import type { Wallet } from "../src/shop.ts";
import type { ArenaState } from "../src/state.ts";
import { attempt, byId, element, setText } from "./dom.ts";

const OFFERS: [WeaponName, string][] = [
  ["scatter", "Scatter gun"],
  ["rail", "Rail gun"],
];

export async function showShop(client: DuskholdClient<ArenaState>): Promise<void> {
  const { balance, owned } = await client.api<Wallet>("get", "/shop");
  const buttons = OFFERS.map(([weapon, words]) => {
    const { price } = WEAPONS[weapon];
    const button = element("button", {
      textContent: `${words}\n${owned.includes(weapon) ? "Yours" : `Buy for ${price}`}`,
      disabled: owned.includes(weapon) || balance < price,
      async onclick() {
        button.disabled = true;
        await attempt(client.api("post", `/shop/${weapon}`));
        await attempt(showShop(client));
      },
    });
    return button;
  });
  setText("balance", balance);
  byId("offers").replaceChildren(...buttons);
}
