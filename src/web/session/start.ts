import { effect, signal, untracked } from "@preact/signals";
import { pause, refusalOf } from "../../client/calls.ts";
import type { HeldSeat } from "../../client/seat-keeper.ts";
import { stayAwake } from "../../client/stay-awake.ts";
import { RANKED } from "../../protocol/room-names.ts";
import { refusalText } from "../kit/refusals.ts";
import { t } from "../kit/text.ts";
import { toast } from "../kit/toast.ts";
import { gameNamed, loadGames } from "./catalogue.ts";
import { lastQueue, roomWithId } from "./destinations.ts";
import { hasLapsed, identity, me } from "./identity.ts";
import { go, HELD_SEAT, keeper, leave, stopAt } from "./joining.ts";
import { guardExits } from "./leaving.ts";
import { currentParty, findParty, followPlayerToParty, joinParty, parties, partyInvitation } from "./party.ts";
import { replaceRoute, route, takeInviteCode } from "./route.ts";
import { invitation, session, visit } from "./session.ts";
import { awaitPlayer } from "./sign-in-methods.ts";

const RETRY_MS = 1000;
const BANNED_RETRY_MS = 60_000;

const CHANGED = {
  en: "This browser has changed players, so you have left the room.",
  ko: "이 브라우저의 플레이어가 바뀌어 방에서 나왔습니다.",
};

/** Why the page has not started yet. */
export const startRefusal = signal<string | undefined>(undefined);

/** Signs in, and goes where the player was or was invited to. */
export async function start(): Promise<void> {
  offerSignInOnLapse();
  const seat = await signInUntilAnswered();
  resume(seat, takeInviteCode());
  void findParty(takeInviteCode("party"));
  followPlayerToParty();
  followInviteLinks();
  followChangesOfPlayer();
  guardExits();
  stayAwake(identity, [keeper, parties]);
}

async function signInUntilAnswered(): Promise<HeldSeat | null> {
  for (;;) {
    try {
      await Promise.all([awaitPlayer(), loadGames()]);
      return await keeper.awaitHeldSeat((code) => {
        startRefusal.value = code;
      });
    } catch (error) {
      startRefusal.value = refusalOf(error);
      await pause(startRefusal.value === "banned" ? BANNED_RETRY_MS : RETRY_MS);
    }
  }
}

function resume(seat: HeldSeat | null, code: string | undefined): void {
  const last = visit.value;
  const invite = code ? roomWithId(code) : undefined;
  const isInOtherTab = seat?.connected && !last;
  // Taking that seat would only end in leaving it, which can cost the player their match.
  if (seat && seat.game !== RANKED && !gameNamed(seat.game) && !invite) {
    stopAt({ at: "site" });
    toast(refusalText("cannot-draw"), "bad");
  } else if (isInOtherTab && seat.phase !== "over") stopAt({ at: "elsewhere", next: invite });
  else if (invite && seat?.phase !== "playing") void go(invite);
  else {
    if (code && code !== seat?.roomId) invitation.value = code;
    if (seat && !isInOtherTab) void go(HELD_SEAT);
    else if (last?.playerId !== me.value.id) stopAt({ at: "site" });
    else if (last.name === RANKED) void go(lastQueue());
    else stopAt({ at: "unseated", visit: last, reason: "no-seat" });
  }
}

/** A link that is pasted into this tab does not load the page again. */
function followInviteLinks(): void {
  route.subscribe(() => {
    const code = takeInviteCode();
    if (!code || code === visit.value?.roomId) return;
    if (session.value.at === "site") void go(roomWithId(code));
    else invitation.value = code;
  });
  route.subscribe(() => {
    const code = takeInviteCode("party");
    if (!code || code === currentParty()?.roomId) return;
    if (session.value.at === "site" && !currentParty()) void joinParty(code);
    else partyInvitation.value = code;
  });
}

/** An invite then waits for an answer, or the player would join as a guest without noticing. */
function offerSignInOnLapse(): void {
  let hadLapsed = hasLapsed.value;
  hasLapsed.subscribe((isSo) => {
    if (isSo && !hadLapsed && route.peek().page !== "reset") {
      invitation.value ??= takeInviteCode();
      partyInvitation.value ??= takeInviteCode("party");
      replaceRoute("#/account");
    }
    hadLapsed = isSo;
  });
}

/** A match that has begun is played out, since leaving it would cost the player who signed out. */
function followChangesOfPlayer(): void {
  effect(() => {
    const playerId = me.value.id;
    untracked(() => {
      if (!visit.value || visit.value.playerId === playerId || visit.value.hasBegun) return;
      leave();
      toast(t(CHANGED));
    });
  });
}
