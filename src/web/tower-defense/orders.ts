import { signal } from "@preact/signals";
import type { Point } from "../../engine/space/geometry.ts";
import { nearest } from "../../engine/space/targeting.ts";
import { buildRefusal, spotRefusal } from "../../games/tower-defense/checks.ts";
import type { DuelTables } from "../../games/tower-defense/content/tables.ts";
import { TARGETINGS } from "../../games/tower-defense/content/towers.ts";
import type { Refusal } from "../../games/tower-defense/refusals.ts";
import { Road } from "../../games/tower-defense/road.ts";
import type { DuelPlayer, DuelTower, TowerDefenseState } from "../../games/tower-defense/state.ts";
import { request, requestOnce } from "../kit/room.ts";
import type { Source } from "../kit/source.ts";
import type { LanePointer } from "./field/pointer.ts";
import { sound } from "./sounds.ts";

const NUDGE_STEP_PX = 6;
const NUDGE_DIRECTIONS = 12;

/** Something that can be read about: a tower or a pack in the shop, or a monster of the next wave. */
export interface Topic {
  shelf: "tower" | "send" | "wave";
  kind: string;
}

export interface Plan {
  kind: string;
  spot: Point;
  refusal?: Refusal;
}

/** What the player has picked, and the commands that follow from it. The lanes, the panels and the keys share it. */
export class Orders {
  readonly placing = signal<string | undefined>();
  /** A tower in either lane. */
  readonly chosenId = signal("");
  /** What the mouse is on, or what a finger last tapped. */
  readonly reading = signal<Topic | undefined>();
  /** Over the player's own lane. */
  readonly pointer = signal<LanePointer | undefined>();
  /** The rival's lane is the large one. */
  readonly isScouting = signal(false);
  /** The player's lane is on the screen. */
  readonly isReady = signal(false);
  readonly #road: Road;

  constructor(
    readonly source: Source<TowerDefenseState>,
    readonly tables: DuelTables,
    readonly me: DuelPlayer,
    readonly rival: DuelPlayer,
  ) {
    this.#road = new Road(me.path);
  }

  /** The player whose lane is the large one. */
  get shown(): DuelPlayer {
    return this.isScouting.value ? this.rival : this.me;
  }

  get chosenTower(): DuelTower | undefined {
    return this.shown.towers.get(this.chosenId.value);
  }

  /** Whoever picks a tower wants their own lane back. A watcher only reads about it. */
  pick(kind: string): void {
    if (this.source.watching) {
      this.read({ shelf: "tower", kind });
      return;
    }
    this.cancel();
    this.placing.value = kind;
    this.isScouting.value = false;
  }

  pickOrPutBack(kind: string): void {
    if (this.placing.value === kind) this.cancel();
    else this.pick(kind);
  }

  read(topic: Topic): void {
    this.cancel();
    this.reading.value = topic;
  }

  swapLanes(): void {
    this.cancel();
    this.isScouting.value = !this.isScouting.value;
  }

  cancel(): void {
    this.placing.value = undefined;
    this.reading.value = undefined;
    this.chosenId.value = "";
  }

  /** The free spot nearest to the pointer within its reach; failing that, the pointer's own and what is wrong there. */
  plan(pointer = this.pointer.value): Plan | undefined {
    const { tables, me } = this;
    const kind = this.placing.value;
    if (!kind || !pointer) return undefined;
    const towers = [...me.towers.values()];
    const refusalAt = (spot: Point): Refusal | undefined => spotRefusal(tables, this.#road, towers, spot);
    const spots = spotsAround(pointer, pointer.reachPx);
    const spot = spots.find((near) => !refusalAt(near)) ?? (spots[0] as Point);
    return { kind, spot, refusal: refusalAt(spot) ?? buildRefusal(tables, me, kind) };
  }

  /** In the large lane: builds the picked kind there, or else chooses the tower that stands there. */
  pointAt(pointer: LanePointer, keepsPlacing: boolean): void {
    const plan = this.plan(pointer);
    if (plan) {
      void request(this.source.room, "build", { kind: plan.kind, ...plan.spot });
      if (!plan.refusal && !keepsPlacing) this.cancel();
      return;
    }
    const towers = Array.from(this.shown.towers, ([id, { x, y }]) => ({ id, x, y }));
    this.cancel();
    this.chosenId.value = nearest(pointer.foot, towers, this.tables.rules.towerRadiusPx + pointer.reachPx)?.id ?? "";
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

  async send(kind: string): Promise<void> {
    if (await request(this.source.room, "send", { kind })) sound("send");
  }

  #orderChosen(type: string, payload: object = {}): void {
    const towerId = this.chosenId.value;
    if (this.me.towers.has(towerId)) void requestOnce(this.source.room, type, { towerId, ...payload });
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
