import { CloseCode, type SeatReservation } from "@colyseus/sdk";
import { CLOSE_CODES } from "../../protocol/refusals.ts";
import { api, sdk } from "../kit/api.ts";
import type { GameRoom } from "../kit/client.ts";
import { isPassing, refusalOf, refusalText } from "../kit/refusals.ts";
import { t } from "../kit/text.ts";
import { pause } from "../kit/timing.ts";
import { toast } from "../kit/toast.ts";
import { gameNamed, screensOf } from "./catalogue.ts";
import { chatLines, collectChat } from "./chat-log.ts";
import { me, signedIn } from "./identity.ts";
import { connected, firstState, hangUp } from "./link.ts";
import { isClosing, isReconnecting, type QueueRoom, type Session, session, tabRoom } from "./session.ts";
import { heldSeat, QUEUE, roomLike, type Way } from "./ways.ts";

const RETRY_MS = 1500;

const WORDS = {
  closed: { en: "The room has closed.", ko: "방이 닫혔습니다." },
  newInvite: {
    en: "The server restarted, so the old invite no longer works.",
    ko: "서버가 다시 시작되어 이전 초대는 더 이상 쓸 수 없습니다.",
  },
};

/** One attempt to get somewhere. Starting another ends it, and whatever it still hears is then ignored. */
interface Trip {
  room?: GameRoom;
}

let trip: Trip = {};

function beginTrip(): Trip {
  trip = {};
  return trip;
}

function show(next: Session): void {
  session.value = next;
  isReconnecting.value = false;
}

function stopAt(place: Session, notice?: string): void {
  beginTrip();
  tabRoom.value = null;
  show(place);
  if (notice) toast(notice, "bad");
}

export async function heldSeatReport(): Promise<{ roomId: string; connected: boolean } | null> {
  return (await signedIn(() => api<{ seat: null }>("get", "/api/me/seat"))).seat;
}

/** Gives up the seat and goes back to the site. */
export function leave(): void {
  if (isReconnecting.value) api("delete", "/api/me/seat").catch(() => {});
  else if (trip.room) void hangUp(trip.room);
  stopAt({ at: "site" });
}

/** Leaves any room and takes this way to another. A patient player waits out a server that is restarting. */
export async function go(way: Way, { isPatient = false } = {}): Promise<void> {
  const { room } = trip;
  const mine = beginTrip();
  show({ at: "door" });
  chatLines.value = [];
  if (room) await hangUp(room);
  while (mine === trip) {
    try {
      await screensOf(way.game);
      if (mine === trip) await arrive(mine, signedIn(way.join));
      return;
    } catch (error) {
      const code = refusalOf(error);
      if (mine !== trip) return;
      // Dropped and not left, so that the seat is still there after a reload.
      mine.room?.connection.close();
      if (code === "already-playing") stopAt({ at: "elsewhere", next: way });
      else if (isPatient && isPassing(code)) await pause(RETRY_MS);
      else stopAt({ at: "site" }, refusalText(code));
    }
  }
}

async function arrive(mine: Trip, joining: Promise<GameRoom>): Promise<void> {
  const room = await connected(joining);
  if (mine !== trip) return hangUp(room);
  mine.room = room;
  tabRoom.value = { id: room.roomId, name: room.name };
  isClosing.value = false;
  listen(mine, room);
  const game = gameNamed(room.name);
  const [screens] = await Promise.all([screensOf(game), firstState(room)]);
  if (mine !== trip) return;
  if (game && screens)
    show({ at: "room", seat: { room, game, screens, playerId: me.value.id }, key: room.reconnectionToken });
  else if (room.name === QUEUE) show({ at: "queue", room: room as unknown as QueueRoom });
  else {
    leave();
    toast(refusalText("unknown-game"), "bad");
  }
}

function listen(mine: Trip, room: GameRoom): void {
  collectChat(room);
  room.onMessage("seat", (reservation: SeatReservation) => mine === trip && void moveOn(room, reservation));
  room.onMessage("closing", () => {
    if (mine !== trip) return;
    if (isWaiting(room)) joinAgain(room);
    else isClosing.value = true;
  });
  room.onLeave((code) => mine === trip && onClosed(room, code));
}

function isWaiting(room: GameRoom): boolean {
  return room.name === QUEUE || room.state.phase === "lobby";
}

/** The server has reserved a seat in another room: a ranked match or a rematch. */
async function moveOn(from: GameRoom, reservation: SeatReservation): Promise<void> {
  const mine = beginTrip();
  tabRoom.value = { id: reservation.roomId, name: reservation.name };
  await arrive(mine, sdk.consumeSeatReservation(reservation)).catch(() => {
    if (mine === trip) void recover(from);
  });
  await hangUp(from);
}

/** A private room's code dies with it, so only its host opens another. */
function joinAgain(room: GameRoom): void {
  const { inviteOnly, hostId } = room.state;
  if (inviteOnly && hostId !== me.value.id) stopAt({ at: "site" });
  else void go(roomLike(room), { isPatient: true });
  if (inviteOnly) toast(t(WORDS.newInvite));
}

function onClosed(room: GameRoom, code: number): void {
  const isFinal = code === CLOSE_CODES.expired || code === CloseCode.SERVER_SHUTDOWN || code === CloseCode.CONSENTED;
  if (code === CLOSE_CODES.replaced) stopAt({ at: "elsewhere" });
  else if (code === CLOSE_CODES.kicked) stopAt({ at: "site" }, refusalText("kicked"));
  else if (!isFinal) void recover(room);
  // A result stays on the screen for as long as the player likes.
  else if (room.state.phase !== "over") stopAt({ at: "site" }, t(WORDS.closed));
}

/** Tries to get back into a seat, until the server says that it is gone or the player gives up. */
async function recover(lost: GameRoom): Promise<void> {
  const mine = beginTrip();
  isReconnecting.value = true;
  while (mine === trip) {
    try {
      // The token needs no database, and replaces a connection that the server still believes in.
      await arrive(mine, sdk.reconnect(lost.reconnectionToken)).catch((error) =>
        refusalOf(error) === "no-seat" ? askForSeat(mine, lost) : Promise.reject(error),
      );
      return;
    } catch (error) {
      const code = refusalOf(error);
      if (isPassing(code)) await pause(RETRY_MS);
      else if (mine === trip) stopAt({ at: "site" }, refusalText(code));
    }
  }
}

async function askForSeat(mine: Trip, lost: GameRoom): Promise<void> {
  const seat = await heldSeatReport();
  if (mine !== trip) return;
  if (seat?.connected && seat.roomId === lost.roomId) stopAt({ at: "elsewhere" });
  else if (seat) await arrive(mine, heldSeat().join());
  else if (isWaiting(lost) && !lost.state.inviteOnly) joinAgain(lost);
  else if (lost.state.phase === "over") isReconnecting.value = false;
  else stopAt({ at: "site" }, refusalText("no-seat"));
}
