import { signal } from "@preact/signals";
import type { Point } from "../../engine/geometry.ts";
import { nearest } from "../../engine/targeting.ts";
import { buildRefusal, spotRefusal } from "../../games/tower-defense/checks.ts";
import { RULES } from "../../games/tower-defense/content/rules.ts";
import { TARGETINGS, type TowerKind } from "../../games/tower-defense/content/towers.ts";
import type { SendKind } from "../../games/tower-defense/content/waves.ts";
import type { Refusal } from "../../games/tower-defense/refusals.ts";
import { Road } from "../../games/tower-defense/road.ts";
import type { DuelPlayer, DuelTower, TowerDefenseState } from "../../games/tower-defense/state.ts";
import type { GameRoom } from "../kit/client.ts";
import { request } from "../kit/room.ts";
import { sound } from "./sounds.ts";

const NUDGE_STEP_PX = 6;
const NUDGE_DIRECTIONS = 12;

export type Offer = { tower: TowerKind } | { send: SendKind };

/** What the player has picked, and the commands that follow from it. The lane, the panels and the keys share it. */
export class Orders {
  readonly placing = signal<TowerKind | undefined>();
  readonly chosenId = signal("");
  /** The button that the mouse is on, or that was last pressed. */
  readonly browsing = signal<Offer | undefined>();
  /** Why the tower cannot go where the pointer is. */
  readonly objection = signal<Refusal | undefined>();
  /** The lane is on the screen and takes clicks. */
  readonly isReady = signal(false);
  readonly #road: Road;

  constructor(
    readonly room: GameRoom<TowerDefenseState>,
    readonly me: DuelPlayer,
  ) {
    this.#road = new Road(me.path);
  }

  get chosenTower(): DuelTower | undefined {
    return this.me.towers.get(this.chosenId.value);
  }

  /** Picking the same kind again puts it back. */
  pick(kind: TowerKind): void {
    const wasPicked = this.placing.value === kind;
    this.cancel();
    if (!wasPicked) this.placing.value = kind;
  }

  cancel(): void {
    this.placing.value = undefined;
    this.browsing.value = undefined;
    this.chosenId.value = "";
  }

  /** The free spot nearest to the pointer within its reach; failing that, the pointer's own and what is wrong there. */
  plan(kind: TowerKind, pointer: Point, reachPx: number): { spot: Point; refusal?: Refusal } {
    const towers = [...this.me.towers.values()];
    const spot = spotsAround(pointer, reachPx).find((near) => !spotRefusal(this.#road, towers, near)) ?? pointer;
    return { spot, refusal: spotRefusal(this.#road, towers, spot) ?? buildRefusal(this.me, kind) };
  }

  /** Builds the picked kind there, or else chooses the tower that stands there. */
  pointAt(pointer: Point, reachPx: number, keepsPlacing: boolean): void {
    const kind = this.placing.value;
    if (kind) {
      const { spot, refusal } = this.plan(kind, pointer, reachPx);
      void request(this.room, "build", { kind, x: spot.x, y: spot.y });
      if (!refusal && !keepsPlacing) this.cancel();
      return;
    }
    const towers = Array.from(this.me.towers, ([id, { x, y }]) => ({ id, x, y }));
    this.cancel();
    this.chosenId.value = nearest(pointer, towers, RULES.towerRadiusPx + reachPx)?.id ?? "";
  }

  upgrade(): void {
    this.#orderChosen("upgrade");
  }

  sell(): void {
    this.#orderChosen("sell");
  }

  aimDifferently(): void {
    const index = TARGETINGS.indexOf(this.chosenTower?.targeting ?? "first");
    this.#orderChosen("aim", { targeting: TARGETINGS[(index + 1) % TARGETINGS.length] });
  }

  async send(kind: SendKind): Promise<void> {
    if (await request(this.room, "send", { kind })) sound("send");
  }

  #orderChosen(type: string, payload: object = {}): void {
    if (this.chosenTower) void request(this.room, type, { towerId: this.chosenId.value, ...payload });
  }
}

/** Whole pixels, as the server will round them, from the centre outwards. */
function spotsAround({ x, y }: Point, reachPx: number): Point[] {
  const spots = [{ x: Math.round(x), y: Math.round(y) }];
  for (let radius = NUDGE_STEP_PX; radius <= reachPx; radius += NUDGE_STEP_PX) {
    for (let step = 0; step < NUDGE_DIRECTIONS; step++) {
      const angle = (2 * Math.PI * step) / NUDGE_DIRECTIONS;
      spots.push({ x: Math.round(x + radius * Math.cos(angle)), y: Math.round(y + radius * Math.sin(angle)) });
    }
  }
  return spots;
}
