import { isWithin, type Point } from "../../../engine/space/geometry.ts";
import { spotRefusal } from "../checks.ts";
import { tierOf, towerType } from "../content/lookup.ts";
import type { DuelTables } from "../content/tables.ts";
import type { Road } from "../road.ts";
import type { DuelTower } from "../state.ts";

const SAMPLE_GAP_PX = 40;
const OFFSETS_PX = [-125, -90, -60, 60, 90, 125];
/** What a neighbour is worth against one sample of road in range: towers do more where their effects overlap. */
const NEIGHBOUR_WORTH = 0.25;

/** Where a bot may build along one road, and how good each place is. */
export class Sites {
  readonly #samples: Point[];
  readonly #spots: Point[];

  constructor(
    private readonly tables: DuelTables,
    readonly road: Road,
  ) {
    const count = Math.floor(road.lengthPx / SAMPLE_GAP_PX);
    this.#samples = Array.from({ length: count }, (_, index) => road.locate((index + 0.5) * SAMPLE_GAP_PX));
    this.#spots = this.#samples
      .flatMap(({ x, y }) => OFFSETS_PX.map((offset) => ({ x: Math.round(x), y: Math.round(y + offset) })))
      .filter((spot) => !spotRefusal(tables, road, [], spot));
  }

  /** The best free one of the spots that `look` picks. The fewer it picks, the worse the bot builds. */
  best(kind: string, standing: DuelTower[], look: (spots: readonly Point[]) => Point[]): Point | undefined {
    const { effect } = towerType(this.tables, kind);
    const { rangePx } = tierOf(this.tables, { kind, tier: 1 });
    const towers = standing.map(({ x, y, kind, tier }) => ({ x, y, kind, tier }));
    let best: Point | undefined;
    let bestWorth = Number.NEGATIVE_INFINITY;
    for (const spot of look(this.#spots)) {
      const isNear = (other: Point): boolean => isWithin(spot, other, rangePx);
      const company = towers.filter(isNear).reduce((sum, other) => sum + (other.kind === kind ? -2 : other.tier), 0);
      const worth = effect === "aura" ? company : this.#samples.filter(isNear).length + company * NEIGHBOUR_WORTH;
      if (worth <= bestWorth || spotRefusal(this.tables, this.road, towers, spot)) continue;
      best = spot;
      bestWorth = worth;
    }
    return best;
  }
}
