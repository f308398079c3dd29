import { horror } from "../../src/games/horror/game.ts";
import { placeLoot } from "../../src/games/horror/loot.ts";
import { survival } from "../../src/games/survival/game.ts";
import { createItem } from "../../src/games/survival/items/ground.ts";
import { towerDefense } from "../../src/games/tower-defense/game.ts";
import { clearBuilding } from "../horror/scene.ts";
import { clear } from "../survival/arena.ts";
import { freeSpot } from "../tower-defense/duel.ts";

/** The scene is set by the rules themselves, so that replaying the log sets it again. */
function staged(game: any, setScene: (world: any, player: any) => void) {
  const isSet = new WeakSet();
  return {
    ...game,
    tick(world: any) {
      game.tick(world);
      if (!world.started || isSet.has(world)) return;
      isSet.add(world);
      setScene(world, [...world.state.players.values()][0]);
    },
  };
}

let spot: object;

export default {
  routes: (app: any) => void app.get("/free-spot", (_request: unknown, response: any) => response.json(spot)),
  games: [
    staged(towerDefense, (world) => {
      const lane = world.lanes.find(({ player }: any) => !player.bot);
      spot = freeSpot(lane, 400);
      lane.earn("income", 4000);
      // However slow the machine is, no wave ends the match before the test does.
      world.state.nextWaveTick = towerDefense.content.rules.lastTick;
    }),
    staged(horror, (world, player) => {
      clearBuilding(world);
      // Outside the safe zone, where loot would be banked at once.
      Object.assign(player, world.site.floor.at(-1));
      placeLoot(world, "idol", player);
    }),
    staged(survival, (world, player) => {
      clear(world);
      createItem(world, { kind: "iron-axe", count: 1 }, player);
    }),
  ],
};
