import type { Movement, World } from "../game.ts";
import type { WalkerState } from "../state.ts";
import { secondsToTicks, TICKS_PER_SECOND } from "../time.ts";
import { isWithin, type Point } from "./geometry.ts";
import { fits } from "./movement.ts";
import { standingSpot, walkingDistance } from "./reach.ts";
import { Reckoning } from "./reckoning.ts";
import { type Intent, isMoving, look, walk } from "./walker.ts";

/** The most movement that a client can save up: enough to absorb jitter, too little to be a teleport. */
export const MAX_BANKED_TICKS = secondsToTicks(0.5);

/** A position from a client that runs its own character controller. */
export interface Report extends Point {
  facing: number;
  pitch?: number;
  run?: boolean;
}

/** One player's movement budget, earned by the server's clock and spent by inputs and reports alike. */
export class Mover {
  #bankedTicks: number;
  #reckoning: Reckoning | undefined;
  /** Where reckoning last put the body. If it is elsewhere, the rules have moved it. */
  #shown: Point = { x: 0, y: 0 };
  #reportedRun = false;

  constructor(
    private readonly world: World,
    private readonly rules: Movement,
    private readonly player: WalkerState,
    isReturning: boolean,
  ) {
    // Games put a returning player back where they were, so a full bank would be a free dash for each return.
    this.#bankedTicks = isReturning ? 0 : MAX_BANKED_TICKS;
  }

  /** The position that the next report is judged from. */
  get accepted(): Point {
    const { x, y } = this.#currentReckoning()?.anchor ?? this.player;
    return { x, y };
  }

  tick(): void {
    this.#bankedTicks = Math.min(MAX_BANKED_TICKS, this.#bankedTicks + 1);
    const reckoning = this.#currentReckoning();
    if (!reckoning) return;
    if (this.rules.speed(this.player, false) === 0) {
      this.#stopReckoning();
      return;
    }
    reckoning.carry(this.world.grid, this.player, this.player.ping);
    this.#shown = { x: this.player.x, y: this.player.y };
  }

  /** An input that cannot be paid for is dropped, not queued, so a stall leaves no lasting lag. */
  input(intent: Intent): void {
    const run = intent.run === true;
    const speed = this.rules.speed(this.player, run);
    if (speed === 0) return;
    if (!isMoving(intent) || this.#bankedTicks < 1) {
      look(this.player, intent.facing, intent.pitch);
      return;
    }
    this.#stopReckoning();
    this.#bankedTicks--;
    walk(this.world.grid, this.player, intent, speed);
    this.rules.moved?.(this.world, this.player, run, 1);
  }

  /** Whether the player could have got there. A refused report changes nothing. */
  report(report: Report): boolean {
    // A report covers the time since the last one, which may have begun at a run.
    const run = report.run === true || this.#reportedRun;
    const cmPerTick = this.rules.speed(this.player, run) / TICKS_PER_SECOND;
    const reckoning = this.#currentReckoning() ?? new Reckoning(this.player);
    if (cmPerTick === 0) return isWithin(reckoning.anchor, report, 1);
    if (!isWithin(reckoning.reported, report, this.#bankedTicks * cmPerTick)) return false;
    const spot = standingSpot(this.world.grid, report);
    if (!spot) return false;
    const ticks = walkingDistance(this.world.grid, reckoning.reported, report) / cmPerTick;
    if (ticks > this.#bankedTicks) return false;

    this.#bankedTicks -= ticks;
    this.#reportedRun = report.run === true;
    this.#reckoning = reckoning;
    this.#shown = { x: this.player.x, y: this.player.y };
    reckoning.accept(report, spot, cmPerTick);
    look(this.player, Math.round(report.facing), report.pitch);
    if (ticks > 0) this.rules.moved?.(this.world, this.player, run, ticks);
    return true;
  }

  #currentReckoning(): Reckoning | undefined {
    if (!this.#reckoning) return undefined;
    const { anchor } = this.#reckoning;
    const wasMoved = this.player.x !== this.#shown.x || this.player.y !== this.#shown.y;
    if (wasMoved || !fits(this.world.grid, anchor.x, anchor.y)) this.#reckoning = undefined;
    return this.#reckoning;
  }

  /** The stretch that was only guessed is taken back, or switching between the two ways would be free distance. */
  #stopReckoning(): void {
    if (!this.#reckoning) return;
    Object.assign(this.player, this.accepted);
    this.#reckoning = undefined;
  }
}
