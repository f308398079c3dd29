import type * as Phaser from "phaser";
import type { HorrorPlayer, HorrorState } from "../../../games/horror/state.ts";
import { shake } from "../../kit/drawing/motion.ts";
import { play } from "../../kit/sound.ts";
import { floatLabel } from "../../walking/labels.ts";
import { playAt, SOUNDS } from "./cues.ts";

type Before = Pick<HorrorPlayer, "hearts" | "load" | "score" | "lit" | "charm" | "hidden" | "beacon" | "beaconX">;

const LAST_SECONDS = 10;
const NUMBER_CM = 44;

/** Turns changes of state into sounds and flashes. The server sends no event messages, which could give ghosts away. */
export class Feedback {
  readonly #players = new WeakMap<HorrorPlayer, Before>();
  #clock: Pick<HorrorState, "stage" | "shopping" | "secondsLeft"> | undefined;

  constructor(private readonly scene: Phaser.Scene) {}

  update(state: HorrorState, viewer: HorrorPlayer): void {
    state.players.forEach((player) => {
      const before = this.#players.get(player);
      const { hearts, load, score, lit, charm, hidden, beacon, beaconX } = player;
      this.#players.set(player, { hearts, load, score, lit, charm, hidden, beacon, beaconX });
      if (before) this.#react(player, before, viewer);
    });
    const { stage, shopping, secondsLeft } = state;
    const before = this.#clock ?? state;
    this.#clock = { stage, shopping, secondsLeft };
    if (stage !== before.stage || shopping !== before.shopping) play(...(shopping ? SOUNDS.bank : SOUNDS.bell));
    else if (secondsLeft !== before.secondsLeft && secondsLeft <= LAST_SECONDS) play(...SOUNDS.click);
  }

  #react(player: HorrorPlayer, before: Before, viewer: HorrorPlayer): void {
    if (player.beacon && (player.beacon !== before.beacon || player.beaconX !== before.beaconX)) play(...SOUNDS.beacon);
    if (player.hidden !== before.hidden) playAt(SOUNDS.door, player, viewer);
    if (player.hearts < before.hearts || (before.charm && !player.charm)) {
      playAt(SOUNDS.hurt, player, viewer);
      floatLabel(this.scene, player, `−${before.hearts - player.hearts} ♥`, "#ff5548", NUMBER_CM);
      if (player === viewer) shake(this.scene, 260, 0.02)?.flash(320, 150, 0, 10);
    } else if (player.hearts > before.hearts) {
      playAt(SOUNDS.heal, player, viewer);
      floatLabel(this.scene, player, `+${player.hearts - before.hearts} ♥`, "#7ff0b4", NUMBER_CM);
    } else if (player.score > before.score) {
      playAt(SOUNDS.bank, player, viewer);
      floatLabel(this.scene, player, `+${player.score - before.score}`, "#ffd166", NUMBER_CM);
    } else if (player.load !== before.load) {
      playAt(player.load > before.load ? SOUNDS.take : SOUNDS.drop, player, viewer);
    } else if (player.lit !== before.lit) {
      playAt(SOUNDS.click, player, viewer);
    }
  }
}
