import type { SeatReservation } from "@colyseus/sdk";
import { effect, signal, untracked } from "@preact/signals";
import { refusalOf } from "../../client/calls.ts";
import { firstState } from "../../client/link.ts";
import { type Party, PartyKeeper } from "../../client/party-keeper.ts";
import { PARTY } from "../../protocol/room-names.ts";
import { sdk } from "../kit/api.ts";
import { attempt, refusalText } from "../kit/refusals.ts";
import { storedInTab } from "../kit/stored.ts";
import { t, type Words } from "../kit/text.ts";
import { toast } from "../kit/toast.ts";
import { hearAnnouncements } from "../safety/announcements.tsx";
import { gameNamed, type Playable, screensOf } from "./catalogue.ts";
import { collectChat, partyLines } from "./chat-log.ts";
import { becomeAnotherGuest, identity, me } from "./identity.ts";
import { go, HELD_SEAT, keeper, stopAt } from "./joining.ts";
import { session } from "./session.ts";

/** Where the player's party is, as far as this tab goes. */
export type PartyPlace =
  | { at: "none" }
  | { at: "joining" }
  /** `code` is the party that they were heading for, or else their own. */
  | { at: "elsewhere"; code: string }
  | { at: "here"; party: Party; isDropped: boolean };

const REFUSALS: Words = {
  kicked: { en: "The host removed you from the party.", ko: "파티장이 파티에서 내보냈습니다." },
  "room-not-found": { en: "That party no longer exists.", ko: "더 이상 없는 파티입니다." },
  "room-gone": { en: "The party has broken up.", ko: "파티가 해산되었습니다." },
  "no-seat": { en: "You are no longer in the party.", ko: "파티에서 나왔습니다." },
  "room-full": { en: "The party is full.", ko: "파티가 가득 찼습니다." },
};

const QUEUE_REFUSALS: Words = {
  "already-playing": { en: "Someone in the party is still in a game.", ko: "아직 게임 중인 파티원이 있습니다." },
  "member-away": { en: "Someone in the party is away.", ko: "연결이 끊긴 파티원이 있습니다." },
  "party-too-large": { en: "The party is too large for that.", ko: "파티 인원이 너무 많습니다." },
  "already-queued": { en: "The party is in a queue already.", ko: "파티가 이미 대기 중입니다." },
};

const UNQUEUED = { en: "The party left the queue. {why}", ko: "파티의 대기가 취소되었습니다. {why}" };

export const partyPlace = signal<PartyPlace>({ at: "none" });
/** The code of a party that the player has yet to agree to join. */
export const partyInvitation = signal<string | undefined>(undefined);

/** It tells a reload from a second tab. */
const membership = storedInTab<{ roomId: string; playerId: string } | null>("party", null);
let isAsking = false;

const seats = {
  get isIdle(): boolean {
    return keeper.isIdle && ["site", "elsewhere"].includes(session.value.at);
  },
  heldSeat: () => keeper.heldSeat(),
  resume: () => go(HELD_SEAT),
  take(reservation: SeatReservation): Promise<void> {
    stopAt({ at: "joining" });
    return keeper.take(reservation);
  },
};

export const parties = new PartyKeeper(sdk, identity, seats, {
  onSeated,
  onDropped() {
    const now = partyPlace.value;
    if (now.at === "here") partyPlace.value = { ...now, isDropped: true };
  },
  onLost(party, reason) {
    forget(reason === "replaced" && party ? { at: "elsewhere", code: party.roomId } : { at: "none" });
    if (reason !== "replaced") refuse(reason);
  },
});

export function currentParty(): Party | undefined {
  const now = partyPlace.value;
  return now.at === "here" ? now.party : undefined;
}

/** Whether the player is the host of a party that has others in it. */
export function leadsOthers(): boolean {
  const state = currentParty()?.state;
  return state?.hostId === me.value.id && state.players.size > 1;
}

export function makeParty(): Promise<void> {
  // Another tab may have made one since this page looked, and `create` would leave it.
  return enter(() => parties.enter(() => sdk.joinOrCreate(PARTY)));
}

export function joinParty(code: string): Promise<void> {
  return enter(() => parties.enter(() => parties.join(code)));
}

export function resumeParty(): Promise<void> {
  return enter(() => parties.resume());
}

export async function joinAsAnotherGuest(code: string): Promise<void> {
  if (await attempt(becomeAnotherGuest())) await joinParty(code);
}

export function leaveParty(): void {
  void parties.leave();
  forget({ at: "none" });
}

/** Goes back to the player's party, unless another tab has it. `code` is that of a link which they have followed. */
export async function findParty(code?: string): Promise<void> {
  const held = await parties.awaitHeldSeat().catch(() => null);
  if (partyPlace.value.at !== "none") return;
  if (held?.connected && held.roomId !== membership.value?.roomId)
    forget({ at: "elsewhere", code: code ?? held.roomId });
  else if (held) {
    await resumeParty();
    if (code && code !== held.roomId) partyInvitation.value = code;
  } else if (code) await joinParty(code);
  else if (membership.value) {
    if (membership.value.playerId === me.value.id) refuse("no-seat");
    forget({ at: "none" });
  }
}

/** Takes everyone into a public room of the game, or into its ranked queue. */
export async function playAsParty(game: Playable, ranked = false): Promise<void> {
  if (isAsking) return;
  isAsking = true;
  await currentParty()
    ?.request("queue", { game: game.name, ranked })
    .catch((error) => toast(queueRefusalText(refusalOf(error)), "bad"));
  isAsking = false;
}

export function cancelQueue(): void {
  const party = currentParty();
  if (party) void attempt(party.request("cancel", {}));
}

/** The party belongs to the player who joined it, and not to whoever signs in next. */
export function followPlayerToParty(): void {
  let playerId = me.value.id;
  effect(() => {
    if (!me.value.id || me.value.id === playerId) return;
    playerId = me.value.id;
    untracked(() => {
      leaveParty();
      void findParty();
    });
  });
}

async function enter(join: () => Promise<void>): Promise<void> {
  if (partyPlace.value.at === "joining") return;
  const joining: PartyPlace = { at: "joining" };
  partyPlace.value = joining;
  await join().catch((error) => refuse(refusalOf(error)));
  if (partyPlace.value === joining && parties.isIdle) forget({ at: "none" });
}

async function onSeated(party: Party): Promise<void> {
  if (membership.value?.roomId !== party.roomId) partyLines.value = [];
  membership.value = { roomId: party.roomId, playerId: me.value.id };
  collectChat(party, partyLines);
  hearAnnouncements(party);
  party.onMessage("unqueued", ({ reason }: { reason: string }) =>
    toast(t(UNQUEUED, { why: queueRefusalText(reason) }), "bad"),
  );
  // The game's code is downloaded while the party waits, so that no match starts without its player.
  party.onStateChange(({ queuedFor }) => void screensOf(gameNamed(queuedFor)).catch(() => {}));
  await firstState(party);
  if (parties.room === party) partyPlace.value = { at: "here", party, isDropped: false };
}

function forget(place: PartyPlace): void {
  membership.value = null;
  partyLines.value = [];
  partyPlace.value = place;
}

function refuse(code: string): void {
  const own = REFUSALS[code];
  toast(own ? t(own) : refusalText(code), "bad");
}

function queueRefusalText(code: string): string {
  const own = QUEUE_REFUSALS[code];
  return own ? t(own) : refusalText(code);
}
