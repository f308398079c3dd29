// A server with everything that `serve` takes beside games: a shop with its own table, and a game that takes gifts.
import { t } from "@colyseus/schema";
import { EntitySchema, type QueryRunner } from "typeorm";
import { z } from "zod";
import { command, defineGame } from "../../src/engine/game.ts";
import { MatchState, PlayerState } from "../../src/engine/state.ts";
import { Refusal } from "../../src/http/refusal.ts";
import type { ServerConfig } from "../../src/server/config.ts";

const Saver = PlayerState.extend({ coins: t.number().default(0), isFull: t.boolean().default(false) }, "Saver");

export const bank = defineGame({
  name: "bank",
  State: MatchState.extend({ players: t.map(Saver) }, "BankState"),
  Player: Saver,
  seats: 4,
  starts: "at-once",
  characterSchema: z.object({ coins: z.number().min(0) }),
  commands: {
    fill: command({
      payload: z.object({ isFull: z.boolean() }),
      run(_world, player: any, { isFull }) {
        player.isFull = isFull;
        return {};
      },
    }),
    end: command({
      payload: z.object({}),
      run(world) {
        world.end("closed", "win");
        return {};
      },
    }),
  },
  join(_world, player, { character }) {
    player.coins = character?.coins ?? 0;
  },
  receive(_world, player, gift: any) {
    if (player.isFull) return "later";
    player.coins += gift.purse.coins;
    return undefined;
  },
  character: (_world, player) => ({ coins: player.coins }),
  receivedFrom: () => [],
  tick() {},
});

export const Purchases = new EntitySchema<{ id: string; playerId: string }>({
  name: "purchases",
  columns: { id: { type: "varchar", primary: true }, playerId: { type: "text" } },
});

export class Shop1700000000000 {
  up(runner: QueryRunner) {
    return runner.query('CREATE TABLE purchases (id varchar PRIMARY KEY, "playerId" text NOT NULL)');
  }
  async down() {}
}

export const shop = {
  games: [bank as any],
  entities: [Purchases],
  migrations: [Shop1700000000000],
  routes(app, { signedIn, database, characters, gifts }) {
    app.post("/shop/buy", signedIn, async ({ player, body }, response) => {
      await database.transaction(async (manager) => {
        await manager.save(Purchases, { id: crypto.randomUUID(), playerId: player.id });
        await gifts.send(player.id, "bank", body.gift ?? { purse: { coins: 1 } }, manager);
        if (body.isTooPoor) throw new Refusal(402, "too-poor", "Earn more first.");
      });
      response.json(player);
    });
    app.get("/shop/account", signedIn, async ({ player }, response) => {
      const count = async (table: string) =>
        (await database.query<unknown[]>(`SELECT id FROM ${table} WHERE "playerId" = $1`, [player.id])).length;
      const account = await database.transaction(async () => ({
        purchases: await count("purchases"),
        gifts: await count("duskhold_gifts"),
        coins: (await characters.read<{ coins: number }>(player.id, "bank"))?.coins,
      }));
      response.json(account);
    });
  },
} satisfies ServerConfig;
