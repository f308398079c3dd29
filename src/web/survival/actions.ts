import { signal } from "@preact/signals";
import type { Craftable } from "../../games/survival/content/recipes.ts";
import type { SurvivalPlayer, SurvivalState } from "../../games/survival/state.ts";
import type { GameRoom } from "../kit/client.ts";
import { request } from "../kit/room.ts";
import { type Text, t } from "../kit/text.ts";
import { toast } from "../kit/toast.ts";
import { sound } from "./sounds.ts";
import { ITEM_NAMES } from "./words.ts";

const CRAFTED = { en: "Crafted: {name}", ko: "제작 완료: {name}" };

/** Something within reach, and the command that acts on it. */
export interface Offer {
  type: "pickUp" | "open" | "demolish";
  id: string;
  label: Text;
}

/** What the player can do, shared by the playfield, the panels and the keys. */
export class Actions {
  readonly me: SurvivalPlayer;
  readonly offer = signal<Offer | undefined>(undefined);
  /** What this player threw away, which walking over must not pick up again. */
  readonly discarded = new Set<string>();
  isAttackButtonHeld = false;
  /** A press that is shorter than a frame, or a little early, still makes a swing. */
  isAttackPressed = false;
  /** Keys and touches aim at the nearest monster, and a click aims where it points. */
  aimsItself = false;

  constructor(
    readonly room: GameRoom<SurvivalState>,
    playerId: string,
  ) {
    this.me = room.state.players.get(playerId) as SurvivalPlayer;
  }

  pressAttack(aimsItself: boolean): void {
    this.isAttackPressed = true;
    this.aimsItself = aimsItself;
  }

  async takeOffer(): Promise<void> {
    const offer = this.offer.peek();
    if (offer && (await request(this.room, offer.type, { id: offer.id }))) sound("pickUp");
  }

  async use(slot: number): Promise<void> {
    if (await request(this.room, "use", { slot }, { quiet: ["empty-slot"] })) sound("use");
  }

  async drop(slot: number): Promise<void> {
    const reply = await request<{ id: string }>(this.room, "drop", { slot });
    if (reply) this.discarded.add(reply.id);
  }

  async craft(kind: Craftable): Promise<void> {
    if (!(await request(this.room, "craft", { kind }))) return;
    sound("craft");
    toast(t(CRAFTED, { name: t(ITEM_NAMES[kind]) }));
  }
}
