import type * as Phaser from "phaser";
import { FULL_TURN } from "../../engine/geometry.ts";
import { nearest } from "../../engine/targeting.ts";
import { SENSES } from "../../games/horror/content.ts";
import { canSee, type Eyes } from "../../games/horror/perception.ts";
import { speedOf } from "../../games/horror/speed.ts";
import type { Ghost, HorrorLoot, HorrorPlayer, HorrorState } from "../../games/horror/state.ts";
import type { ScreenProps } from "../kit/client.ts";
import { oval } from "../kit/figure.ts";
import { isTouch } from "../kit/keys.ts";
import { Mirror } from "../kit/mirror.ts";
import { eased } from "../kit/motion.ts";
import { nameText } from "../kit/names.ts";
import type { FloorPlan } from "../walking/floor-plan.ts";
import { LABEL_DEPTH } from "../walking/labels.ts";
import { WalkingScene } from "../walking/walking-scene.ts";
import { type Bearings, coatOf, explore, findProspect, viewerOf } from "./bearings.ts";
import { GhostSprite, lootSprite, PlayerSprite } from "./cast.ts";
import { Ambience, playAt, SOUNDS } from "./cues.ts";
import { Darkness } from "./darkness.ts";
import { Doors } from "./doors.ts";
import { Feedback } from "./feedback.ts";
import { Floor } from "./floor.ts";
import { figureTexture, scaleFor } from "./sprites.ts";

const GLOOM = { haunted: 0.95, calm: 0.74 };
const GLOOM_FADE_MS = 700;
const REMINDER_MS = 3000;

export class HorrorScene extends WalkingScene<HorrorState> {
  readonly #players = new Mirror(
    (player: HorrorPlayer) => new PlayerSprite(this, player === this.me ? "" : nameText(player)),
  );
  readonly #ghosts = new Mirror((ghost: Ghost) => new GhostSprite(this, ghost));
  readonly #loot = new Mirror((loot: HorrorLoot) => lootSprite(this, loot));
  readonly #ambience = new Ambience();
  readonly #feedback = new Feedback(this);
  #floor!: Floor;
  #doors!: Doors;
  #darkness!: Darkness;
  #ring!: Phaser.GameObjects.Image;
  #gloom = GLOOM.calm;
  #threatSeenMs = 0;

  constructor(
    props: ScreenProps<HorrorState>,
    plan: FloorPlan,
    private readonly bearings: Bearings,
  ) {
    super({ ...props, plan, speed: speedOf, viewCm: isTouch ? 950 : 1200 });
  }

  protected override followed(): HorrorPlayer {
    return viewerOf(this.state, this.me);
  }

  protected build(): void {
    this.#floor = new Floor(this);
    this.#doors = new Doors(this, this.plan);
    this.#darkness = new Darkness(this, this.plan.grid);
    const ring = figureTexture(this, "ring of reach", [["#fff8", oval(0, 0, 46), 3]]);
    this.#ring = this.add.image(0, 0, ring).setDepth(LABEL_DEPTH);
  }

  protected draw(deltaMs: number): void {
    const { state } = this;
    const viewer = this.followed();
    const eyes = this.#eyesOf(viewer);
    const friends = [...state.players.values()].filter((other) => other !== viewer).map((other) => this.#eyesOf(other));
    this.#aimByTouch();
    this.#floor.draw();
    this.#doors.update(state, (door) => playAt(SOUNDS.door, door, eyes));
    this.#players.sync(state.players, (sprite, player) =>
      sprite.update(player, this.poseOf(player), coatOf(state, player)),
    );
    this.#loot.sync(state.loot);
    this.#drawGhosts(eyes, friends, deltaMs);

    const gloom = state.stage > 0 && !state.shopping ? GLOOM.haunted : GLOOM.calm;
    this.#gloom = eased(this.#gloom, gloom, deltaMs, GLOOM_FADE_MS);
    this.#darkness.draw(eyes, friends, state.hubs, this.#gloom);
    this.#takeBearings(eyes);
    this.#ambience.update(state, viewer, eyes, this.time.now);
    this.#feedback.update(state, viewer);
  }

  #eyesOf(player: HorrorPlayer): Eyes {
    const { x, y, facing } = this.poseOf(player);
    return { x, y, facing: Math.round(facing), lit: player.lit, hearts: player.hearts };
  }

  /** Backing away from a statue takes one thumb to walk and another to look. */
  #aimByTouch(): void {
    const finger = this.input.manager.pointers.find(
      (pointer) => pointer.isDown && pointer.wasTouch && pointer.downElement === this.game.canvas,
    );
    if (finger) this.aimAt(this.cameras.main.getWorldPoint(finger.x, finger.y));
  }

  #drawGhosts(eyes: Eyes, friends: Eyes[], deltaMs: number): void {
    const team = friends.map((player) => ({ player }));
    this.#ghosts.sync(this.state.ghosts, (sprite, ghost) => {
      const pose = this.poseOf(ghost);
      sprite.update(ghost, pose, canSee(this.plan.grid, eyes, team, pose), deltaMs);
    });
    const threat = nearest(eyes, this.state.ghosts.values(), SENSES.farthestCm);
    if (threat) this.#threatSeenMs = this.time.now;
    if (threat || this.time.now > this.#threatSeenMs + REMINDER_MS) this.bearings.threat.value = threat?.kind;
  }

  #takeBearings(eyes: Eyes): void {
    const { prospect, marker, explored } = this.bearings;
    explore(explored, this.plan.grid, eyes);
    marker.value = `translate(${Math.round(eyes.x)} ${Math.round(eyes.y)}) rotate(${(eyes.facing * 360) / FULL_TURN})`;
    const canAct = this.me.hearts > 0 && this.state.phase !== "over";
    const found = canAct ? findProspect(this.state, this.plan.grid, eyes) : undefined;
    if (found?.id !== prospect.peek()?.id || found?.words !== prospect.peek()?.words) prospect.value = found;
    this.#ring.setVisible(found !== undefined).setPosition(found?.x, found?.y);
    this.#ring.setScale(scaleFor(104 + 6 * Math.sin(this.time.now / 160)));
  }
}
