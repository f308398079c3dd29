import { RoomPlugin } from "@colyseus/core";
import type { BotLevel, Reply } from "../../engine/game.ts";
import { teamOf, teamWithRoom } from "../../engine/teams.ts";
import type { Ticket } from "../../matchmaking/listing.ts";
import type { HttpRefusal, RoomRefusal } from "../../protocol/refusals.ts";
import { ROOM_COMMANDS } from "../../protocol/room-commands.ts";
import { seatCommand } from "./commands.ts";
import type { MatchRoom } from "./match-room.ts";
import type { Seat } from "./seat.ts";

/** Who may be in a game's room: its size, its teams, its bots, and those whom the host has removed. */
export class Roster extends RoomPlugin<MatchRoom> {
  protected override messages = {
    kick: seatCommand(ROOM_COMMANDS.kick, (seat, { playerId }) => this.#kick(seat, playerId)),
    addBot: seatCommand(ROOM_COMMANDS.addBot, (seat, { level }) => this.#addBot(seat, level)),
  };
  /** For each bot, the way to give back what it takes of the process's capacity. */
  readonly #botShares = new Map<string, () => void>();

  /** Reserved seats and bots count. */
  get size(): number {
    return this.room.seats.size + this.#botShares.size;
  }

  get isFull(): boolean {
    return this.size >= this.room.match.game.seats || !this.room.match.hasRoomFor([""]);
  }

  /** A bot takes the match off the leaderboards, even if it is removed again. */
  get hasHadBot(): boolean {
    return this.#botShares.size > 0 || this.room.match.participants.some((participant) => participant.bot);
  }

  /** Why these players cannot all come in, if so. Those who can are given their team. */
  refusalFor(tickets: Ticket[]): HttpRefusal | undefined {
    const { match } = this.room;
    const ids = tickets.map(({ id }) => id);
    if (match.state.rated && !tickets.every(({ invited }) => invited)) return "room-not-found";
    if (this.size + ids.length > match.game.seats || !match.hasRoomFor(ids)) return "room-full";
    const teamless = match.game.teams ? tickets.filter(({ team }) => team === undefined) : [];
    if (teamless.length === 0) return undefined;
    const team = this.#teamWithRoom(teamless.length);
    for (const ticket of teamless) ticket.team = team;
    return team === undefined ? "room-full" : undefined;
  }

  /** Returns the bot's id, unless the rules turn it away. Throws a refusal if the server has no capacity for it. */
  seatBot(level: BotLevel, address: string | undefined): string | undefined {
    const giveBack = this.room.services.capacity.take("bot", address);
    let id: string | undefined;
    try {
      id = this.room.bots.add(level, this.#teamWithRoom(1));
      return id;
    } finally {
      if (id) this.#botShares.set(id, giveBack);
      else giveBack();
    }
  }

  /** Gives fresh bots to the players that a resumed match already has. */
  restoreBots(levels: Record<string, BotLevel>): void {
    for (const [id, level] of Object.entries(levels)) {
      this.room.bots.automate(id, level);
      this.#botShares.set(id, this.room.services.capacity.claim("bot"));
    }
  }

  /** Bots cost nothing once the match is over. */
  releaseBots(): void {
    for (const giveBack of this.#botShares.values()) giveBack();
  }

  #teamWithRoom(count: number): number | undefined {
    const { match, seats } = this.room;
    const bots = match.players.filter((player) => player.bot);
    return (
      match.game.teams &&
      teamWithRoom(match.game.teams, [...seats.all.map(({ ticket }) => ticket), ...bots].map(teamOf), count)
    );
  }

  /** Only in the host's own private room, and never out of a running duel, where it would be a way to win. */
  #kick(seat: Seat, playerId: string): Reply<RoomRefusal> {
    const { match, seats, bots } = this.room;
    if (match.state.hostId !== seat.id) return "not-host";
    if (!match.player(playerId) || playerId === seat.id) return "unknown-player";
    const target = seats.get(playerId);
    if (!match.isJoinable || (target && (!match.state.inviteOnly || match.state.rated))) return "not-allowed";
    if (target) {
      seats.kick(target);
    } else {
      this.#botShares.get(playerId)?.();
      this.#botShares.delete(playerId);
      bots.remove(playerId);
      seats.publish();
    }
    return {};
  }

  /** Not among strangers, whose scores would no longer count. */
  #addBot(seat: Seat, level: BotLevel): Reply<RoomRefusal> {
    const { match, seats } = this.room;
    const { state, game, isJoinable, participants } = match;
    if (state.hostId !== seat.id) return "not-host";
    const hasHadCompany = seats.size > 1 || participants.some(({ id }) => id !== seat.id);
    const isAmongStrangers = !state.inviteOnly && !this.hasHadBot && hasHadCompany;
    if (!game.bot || state.rated || !isJoinable || isAmongStrangers) return "not-allowed";
    if (this.isFull) return "room-full";
    const playerId = this.seatBot(level, seat.ticket.address);
    seats.publish();
    return playerId ? { playerId } : "not-allowed";
  }
}
