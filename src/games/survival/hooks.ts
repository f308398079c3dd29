import type { Random } from "../../engine/random.ts";
import type { Point } from "../../engine/space/geometry.ts";
import type { SurvivalPlayer } from "./state.ts";

type Player = Readonly<SurvivalPlayer>;

/** A monster, and all that its behaviour can do. Nothing here can break the rules' invariants. */
export interface MonsterHandle extends Readonly<Point> {
  readonly hp: number;
  readonly maxHp: number;
  readonly target: Player | undefined;
  readonly isInFirelight: boolean;
  readonly tick: number;
  /** The match's own chance. Any other would make a replay differ. */
  readonly random: Random;
  /** Those who can be hurt. */
  playersWithin(rangeCm: number): Player[];
  /** One tick's step at its own speed, along whatever is in the way. */
  stepToward(point: Point): void;
  stepAwayFrom(point: Point): void;
  /** The player's defence counts. */
  hurt(player: Player, attack: number): void;
  heal(hp: number): void;
  /** Calls up a monster on this spot, which lasts until dawn. A world holds 100 of those at most. */
  summon(kind: string): void;
  /** Dies without drops or experience. */
  vanish(): void;
}

/** What a kind of monster does beyond hunting, marching and going home. */
export interface MonsterBehaviour {
  /** On each tick while it is awake. Return `true` to take the place of its usual move. */
  act?(monster: MonsterHandle): boolean | undefined;
  /** After its blow has landed on a player. */
  onStrike?(monster: MonsterHandle, victim: Player): void;
  /** Before a player's hit lands. Returns the damage that it takes. */
  onHit?(monster: MonsterHandle, attacker: Player, damage: number): number;
  /** After a player has killed it. */
  onDeath?(monster: MonsterHandle, killer: Player): void;
}
