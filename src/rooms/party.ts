import type { Bots } from "../engine/bots.ts";
import type { BotLevel, Reply } from "../engine/game.ts";
import type { Match } from "../engine/match.ts";
import type { RoomRefusal } from "../protocol/refusals.ts";
import type { RoomCommand, RoomPayload } from "../protocol/room-commands.ts";
import { Chat } from "./parts/chat.ts";
import type { Seat } from "./parts/seat.ts";

/** Everyone who ever took part is in the result, so an open match cannot take newcomers for ever. */
const MAX_PARTICIPANTS = 100;

type Answer = Reply<RoomRefusal>;
type Handlers = { [Type in RoomCommand]: (seat: Seat, payload: RoomPayload<Type>) => Answer };

/** The people in a game room, and the commands that they have in every game. */
export class Party implements Handlers {
  readonly kickedIds = new Set<string>();
  readonly botLevels = new Map<string, BotLevel>();
  readonly #chat = new Chat();

  constructor(
    private readonly match: Match,
    private readonly bots: Bots,
    private readonly seats: ReadonlyMap<string, Seat>,
    private readonly expel: (seat: Seat) => void,
  ) {}

  /** Reserved seats and bots count. */
  get size(): number {
    return this.seats.size + this.botLevels.size;
  }

  get isFull(): boolean {
    return this.size >= this.match.game.seats || this.match.participants.length >= MAX_PARTICIPANTS;
  }

  /** A bot takes the match off the leaderboards, even if it is removed again. */
  get hasHadBot(): boolean {
    return this.botLevels.size > 0 || this.match.participants.some((participant) => participant.bot);
  }

  /** Whether everyone who is still here has asked for a rematch, and is enough for one. */
  get wantsRematch(): boolean {
    const here = [...this.seats.values()].filter((seat) => seat.isConnected);
    const isEnough =
      this.match.game.starts !== "when-full" || here.length + this.botLevels.size === this.match.game.seats;
    return here.length > 0 && isEnough && here.every((seat) => this.match.player(seat.id)?.wantsRematch);
  }

  seatBot(level: BotLevel): string {
    const id = this.bots.add(level);
    this.botLevels.set(id, level);
    return id;
  }

  chat(seat: Seat, { text }: RoomPayload<"chat">): Answer {
    const { game, world } = this.match;
    const speaker = this.match.player(seat.id);
    const audience = [...this.seats.values()].filter(({ id }) => {
      const listener = this.match.player(id);
      return speaker && listener && (world.ended || (game.hears?.(world, listener, speaker) ?? true));
    });
    return this.#chat.say(seat, text, audience);
  }

  mute(seat: Seat, { playerId, muted }: RoomPayload<"mute">): Answer {
    if (!this.match.state.players.has(playerId) || playerId === seat.id) return "unknown-player";
    this.#chat.mute(seat, playerId, muted);
    return {};
  }

  /** Only in the host's own private room, and never out of a duel, where it would be a way to win. */
  kick(seat: Seat, { playerId }: RoomPayload<"kick">): Answer {
    if (this.match.state.hostId !== seat.id) return "not-host";
    if (!this.match.player(playerId) || playerId === seat.id) return "unknown-player";
    const target = this.seats.get(playerId);
    if (!this.match.isJoinable || (target && (!this.match.state.inviteOnly || this.match.state.rated)))
      return "not-allowed";
    if (target) {
      this.kickedIds.add(playerId);
      this.expel(target);
    } else {
      this.botLevels.delete(playerId);
      this.bots.remove(playerId);
    }
    return {};
  }

  /** Not among strangers, whose scores would no longer count. */
  addBot(seat: Seat, { level }: RoomPayload<"addBot">): Answer {
    const { state, game, isJoinable } = this.match;
    if (state.hostId !== seat.id) return "not-host";
    const isAmongStrangers = !state.inviteOnly && !this.hasHadBot && this.#hasHadCompany(seat);
    if (!game.bot || state.rated || !isJoinable || isAmongStrangers) return "not-allowed";
    return this.isFull ? "room-full" : { playerId: this.seatBot(level) };
  }

  rematch(seat: Seat): Answer {
    const player = this.match.player(seat.id);
    if (!player || this.match.stage !== "over") return "not-over";
    if (this.match.game.starts === "when-full" && !this.isFull) return "opponent-left";
    player.wantsRematch = true;
    return {};
  }

  #hasHadCompany(seat: Seat): boolean {
    return this.seats.size > 1 || this.match.participants.some(({ id }) => id !== seat.id);
  }
}
