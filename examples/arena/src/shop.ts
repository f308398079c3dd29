import { Refusal, type ServerConfig } from "duskhold";
import { type EntityManager, EntitySchema, type QueryRunner } from "typeorm";
import { WEAPONS } from "./content.ts";
import { type Character, Weapon } from "./state.ts";

const Purchases = new EntitySchema<{ playerId: string; number: number; weapon: string; price: number }>({
  name: "purchases",
  columns: {
    playerId: { type: "varchar", primary: true },
    // Two purchases at once would take the same number, so only one of them can spend the balance.
    number: { type: "integer", primary: true },
    weapon: { type: "varchar" },
    price: { type: "integer" },
  },
});

class Shop1798000000000 {
  up(runner: QueryRunner): Promise<unknown> {
    return runner.query(`CREATE TABLE purchases (
      "playerId" varchar NOT NULL, number integer NOT NULL, weapon varchar NOT NULL, price integer NOT NULL,
      PRIMARY KEY ("playerId", number))`);
  }

  down(runner: QueryRunner): Promise<unknown> {
    return runner.query("DROP TABLE purchases");
  }
}

export interface Wallet {
  /** The experience that has not been spent. */
  balance: number;
  owned: string[];
}

export const shop = {
  entities: [Purchases],
  migrations: [Shop1798000000000],
  on: { playerDeleted: (playerId, manager) => manager.delete(Purchases, { playerId }) },
  routes(app, { signedIn, database, characters, gifts }) {
    async function walletOf(manager: EntityManager, playerId: string): Promise<Wallet> {
      const earned = (await characters.read<Character>(playerId, "arena"))?.experience ?? 0;
      const bought = await manager.findBy(Purchases, { playerId });
      return {
        balance: bought.reduce((left, { price }) => left - price, earned),
        owned: bought.map((row) => row.weapon),
      };
    }

    app.get("/shop", signedIn, async ({ player }, response) => {
      response.json(await database.transaction((manager) => walletOf(manager, player.id)));
    });

    app.post("/shop/:weapon", signedIn, async ({ player, params }, response) => {
      const weapon = Weapon.safeParse(params.weapon).data;
      if (!weapon) throw new Refusal(404, "not-for-sale", "There is no such weapon.");
      const { price } = WEAPONS[weapon];
      // The purchase and its gift commit together. The gift reaches `receive`, in this match or the next.
      const wallet = await database.transaction(async (manager) => {
        const { balance, owned } = await walletOf(manager, player.id);
        if (price === 0 || owned.includes(weapon)) throw new Refusal(409, "owned", "You have that weapon.");
        if (balance < price) throw new Refusal(402, "too-poor", `It costs ${price}, and you have ${balance}.`);
        await manager.insert(Purchases, { playerId: player.id, number: owned.length, weapon, price });
        await gifts.send(player.id, "arena", { weapon }, manager);
        return walletOf(manager, player.id);
      });
      response.json(wallet);
    });
  },
} satisfies ServerConfig;
