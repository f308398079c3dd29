import { RoomPlugin } from "@colyseus/core";
import { secondsToTicks, TICKS_PER_SECOND } from "../../engine/time.ts";
import { beginAttempt, endAttempt } from "../../resuming/last-attempt.ts";
import { SERVER_LOST } from "../../storage/records/matches.ts";
import type { MatchRoom } from "./match-room.ts";

const COUNTDOWN_TICKS = secondsToTicks(3);
/** After a handover that took no longer than this, players are still at their keys, and need no countdown. */
const HICCUP_TICKS = secondsToTicks(2);
/** A log is under a second behind, so whatever in a match killed its process comes again within this time. */
const TRIAL_TICKS = secondsToTicks(1.5);

/** Holds a match that has come back from its log until its players have too, and then counts down. */
export class Pause extends RoomPlugin<MatchRoom> {
  #awaitedIds: string[] = [];
  /** How many processes have died while resuming it. Nothing for a match that was handed over alive. */
  #attempts: number | undefined;
  #waitedTicks = 0;
  #countdownTicks: number | undefined;
  #trialTicks = 0;
  #isWaiting = false;

  /** Whether the seats of those who are away are held for as long as the pause lasts. */
  get isWaiting(): boolean {
    return this.#isWaiting;
  }

  /** Those who were here when the match stopped, and have not been back since. */
  get awaitedIds(): string[] {
    return this.#awaitedIds;
  }

  begin(awaitedIds: string[], attempts: number | undefined): void {
    const { match } = this.room;
    this.#isWaiting = match.stage !== "lobby" && !match.world.ended;
    this.#awaitedIds = this.#isWaiting ? awaitedIds : [];
    this.#attempts = attempts;
    match.apply({ type: this.#isWaiting ? "pause" : "unpause" });
  }

  noteReturn(playerId: string): void {
    this.#awaitedIds = this.#awaitedIds.filter((id) => id !== playerId);
  }

  /** Call before a player leaves the match. Nobody takes a rated loss for not coming back from our failure. */
  noteLeave(playerId: string): void {
    const { match } = this.room;
    if (match.state.rated && this.#awaitedIds.includes(playerId)) this.#giveUp();
    this.noteReturn(playerId);
  }

  /** Call on each beat, whether or not the match is paused. */
  tick(): void {
    if (this.#trialTicks > 0 && --this.#trialTicks === 0) this.#endTrial();
    if (!this.#isWaiting) return;
    if (this.room.match.world.ended) this.#end();
    else if (this.#countdownTicks === undefined) this.#wait();
    else this.#countDown(this.#countdownTicks);
  }

  override onDispose(): void {
    this.#endTrial();
  }

  #wait(): void {
    const { match, seats, services } = this.room;
    const waitedSeconds = ++this.#waitedTicks / TICKS_PER_SECOND;
    const isLate = waitedSeconds > services.timeouts.reconnect;
    if (this.#awaitedIds.length === 0) {
      const isHiccup = this.#attempts === undefined && this.#waitedTicks <= HICCUP_TICKS;
      this.#countDown(isHiccup ? 0 : COUNTDOWN_TICKS);
    } else if (isLate && (match.state.rated || waitedSeconds > services.timeouts.resume)) {
      this.#giveUp();
    } else if (isLate && seats.all.some((seat) => seat.isConnected)) {
      // With nobody back there is no hurry, and playing on would only lose the match for them.
      this.#countDown(COUNTDOWN_TICKS);
    }
  }

  #countDown(ticks: number): void {
    const { match } = this.room;
    this.#countdownTicks = ticks;
    if (ticks === 0) this.#end();
    // A second ahead, so that the attempt is written before the first tick.
    if (ticks === 0 || (ticks === TICKS_PER_SECOND && !this.#beginTrial())) return;
    const countdown = Math.ceil(this.#countdownTicks-- / TICKS_PER_SECOND);
    if (countdown !== match.state.countdown) match.apply({ type: "pause", countdown });
  }

  #beginTrial(): boolean {
    if (this.#attempts === undefined) return true;
    if (!beginAttempt(this, this.#attempts)) return false;
    this.room.eventLog.log.setAttempts(this.#attempts + 1);
    this.#trialTicks = TICKS_PER_SECOND + TRIAL_TICKS;
    return true;
  }

  #endTrial(): void {
    endAttempt(this);
    this.room.eventLog.log?.setAttempts(0);
  }

  #giveUp(): void {
    this.room.match.apply({ type: "breakOff", reason: SERVER_LOST });
  }

  #end(): void {
    this.#isWaiting = false;
    this.#awaitedIds = [];
    this.room.match.apply({ type: "unpause" });
  }
}
