import { type Signal, signal } from "@preact/signals";
import type { Content } from "../../games/survival/content/content.ts";
import type { Craftable } from "../../games/survival/content/recipes.ts";
import { MOST_DROPPED } from "../../games/survival/items/ground.ts";
import type { SurvivalPlayer, SurvivalState } from "../../games/survival/state.ts";
import { requestOnce } from "../kit/room.ts";
import type { Source } from "../kit/source.ts";
import { storedForMatch } from "../kit/stored.ts";
import { type Text, t } from "../kit/text.ts";
import { toast } from "../kit/toast.ts";
import type { FloorPlan } from "../walking/floor-plan.ts";
import { Landscape } from "./landscape.ts";
import { sound } from "./sounds.ts";
import { ITEM_NAMES } from "./words.ts";

const CRAFTED = { en: "Crafted: {name}", ko: "제작 완료: {name}" };

/** Something within reach, and the command that acts on it. */
export interface Offer {
  type: "pickUp" | "open" | "demolish" | "stoke";
  id: string;
  label: Text;
}

/** What the player can do, shared by the playfield, the panels and the keys. */
export class Actions {
  readonly me: SurvivalPlayer;
  readonly offer = signal<Offer | undefined>(undefined);
  /** What this player threw away, which walking over must not pick up again, after a reload either. */
  readonly discarded: Signal<string[]>;
  readonly landscape: Landscape;
  isAttackButtonHeld = false;
  /** A press that is shorter than a frame, or a little early, still makes a swing. */
  isAttackPressed = false;
  /** Keys and touches aim at the nearest monster, tree or rock, and a click aims where it points. */
  aimsItself = false;

  constructor(
    readonly source: Source<SurvivalState>,
    playerId: string,
    readonly content: Content,
    readonly plan: FloorPlan,
  ) {
    this.me = source.state.players.get(playerId) as SurvivalPlayer;
    this.discarded = storedForMatch<string[]>(source, "survival.discarded", []);
    this.landscape = new Landscape(content, plan.grid, { x: source.state.coreX, y: source.state.coreY });
  }

  pressAttack(aimsItself: boolean): void {
    this.isAttackPressed = true;
    this.aimsItself = aimsItself;
  }

  releaseAttack(): void {
    this.isAttackPressed = false;
    this.isAttackButtonHeld = false;
  }

  async takeOffer(): Promise<void> {
    const offer = this.offer.peek();
    if (offer && (await requestOnce(this.source.room, offer.type, { id: offer.id }))) sound("pickUp");
  }

  async use(slot: number): Promise<void> {
    if (await requestOnce(this.source.room, "use", { slot }, { quiet: ["empty-slot"] })) sound("use");
  }

  async drop(slot: number): Promise<void> {
    const reply = await requestOnce<{ id: string }>(this.source.room, "drop", { slot });
    if (reply) this.discarded.value = [...this.discarded.peek(), reply.id].slice(-MOST_DROPPED);
  }

  async craft(kind: Craftable): Promise<void> {
    if (!(await requestOnce(this.source.room, "craft", { kind }))) return;
    sound("craft");
    toast(t(CRAFTED, { name: t(ITEM_NAMES[kind]) }));
  }
}
