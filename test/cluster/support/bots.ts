import { setTimeout as sleep } from "node:timers/promises";
import { Random } from "../../../src/engine/random.ts";
import { TICK_MS } from "../../../src/engine/time.ts";
import { call, entered, type Guest, messages, refusal, signIn, type TestRoom } from "../../support/players.ts";

const RETRY_MS = 500;
const LONGEST_WAIT_MS = 8000;

/** Players on the official SDK who join, play for a few seconds, leave and join again, whatever happens to the server. */
export class Crowd {
  /** Every match that a bot saw being played. */
  readonly matchIds = new Set<string>();
  /** The results that bots were shown, as "match player result". */
  readonly shown = new Set<string>();
  readonly failedJoins: string[] = [];
  readonly #bots: Bot[] = [];
  readonly #lives: Promise<void>[] = [];
  isStopping = false;

  constructor(readonly url: string) {}

  get size(): number {
    return this.#bots.length;
  }

  /** How many bots have not been in a running match that they joined after this time. */
  notPlayedSince(timeMs: number): number {
    return this.#bots.filter((bot) => bot.lastGoodJoinAtMs < timeMs).length;
  }

  async add(game: string, count: number): Promise<void> {
    for (let added = 0; added < count; added++) {
      const bot = new Bot(this, await signIn(this.url), game, new Random(this.size));
      this.#bots.push(bot);
      this.#lives.push(bot.live());
    }
  }

  async stop(): Promise<void> {
    this.isStopping = true;
    await Promise.all(this.#lives);
  }
}

class Bot {
  lastGoodJoinAtMs = -1;

  constructor(
    private readonly crowd: Crowd,
    private readonly guest: Guest,
    private readonly game: string,
    private readonly random: Random,
  ) {}

  async live(): Promise<void> {
    while (!this.crowd.isStopping) {
      try {
        await this.#visit();
      } catch (error) {
        this.crowd.failedJoins.push(`${this.game}: ${(error as Error).message}`);
        await sleep(RETRY_MS);
      }
    }
  }

  async #visit(): Promise<void> {
    const room = await this.#join();
    const joinedAtMs = performance.now();
    if (!room) return;
    const { state } = room;
    if (room.name === "horror") void refusal(room, "start");
    await this.#during(room, LONGEST_WAIT_MS, () => state.phase === "lobby");
    if (state.phase === "playing") {
      this.crowd.matchIds.add(state.matchId);
      this.lastGoodJoinAtMs = joinedAtMs;
      await (room.name === "tower_defense" ? this.#duel(room) : this.#walk(room));
    }
    const result = state.phase === "over" && state.players.get(this.guest.id)?.result;
    if (result) this.crowd.shown.add(`${state.matchId} ${this.guest.id} ${result}`);
    await leave(room);
  }

  /** Nothing if the queue closed or found no opponent. */
  async #join(): Promise<TestRoom | undefined> {
    const { client, token } = this.guest;
    const room = await entered(
      client.joinOrCreate(this.game).catch(async (error) => {
        if (!error.message.includes("already-playing")) throw error;
        const { status, body } = await call(this.crowd.url, "/api/me/rejoin", { method: "POST", token });
        return status === 200 ? client.consumeSeatReservation(body) : Promise.reject(error);
      }),
    );
    if (room.name !== "ranked") return room;
    await this.#during(room, LONGEST_WAIT_MS, () => messages(room, "seat").length === 0);
    await leave(room);
    const [seat] = messages(room, "seat");
    return seat && entered(client.consumeSeatReservation(seat));
  }

  async #duel(room: TestRoom): Promise<void> {
    const isOn = () => room.state.phase === "playing";
    for (let seconds = this.random.int(2, 5); seconds > 0 && isOn(); seconds--) {
      await refusal(room, "build", { kind: "arrow", x: this.random.int(50, 1450), y: this.random.int(50, 630) });
      await this.#during(room, 1000, isOn);
    }
    if (isOn()) await refusal(room, "surrender");
    await this.#during(room, LONGEST_WAIT_MS, isOn);
  }

  async #walk(room: TestRoom): Promise<void> {
    const input = room.input<any>();
    await this.#during(room, this.random.int(3000, 7000), () => {
      if (this.random.int(0, 9) === 0) {
        Object.assign(input.data, { moveX: this.random.int(-100, 100), moveY: this.random.int(-100, 100) });
      }
      input.send();
      return room.state.phase === "playing";
    });
  }

  /** Calls `goesOn` once a tick until it says no, the room closes, or the time is up. */
  async #during(room: TestRoom, ms: number, goesOn: () => boolean): Promise<void> {
    const endMs = performance.now() + ms;
    while (performance.now() < endMs && !this.crowd.isStopping && room.connection.isOpen && goesOn())
      await sleep(TICK_MS);
  }
}

async function leave(room: TestRoom): Promise<void> {
  if (room.connection.isOpen) void room.leave();
  await room.closed;
}
