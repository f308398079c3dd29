import { effect, signal } from "@preact/signals";
import { refusalOf } from "../kit/refusals.ts";
import { pause } from "../kit/timing.ts";
import { loadGames } from "./catalogue.ts";
import { signIn } from "./identity.ts";
import { route, takeInviteCode } from "./route.ts";
import { session, tabRoom } from "./session.ts";
import { go, heldSeatReport, leave } from "./travel.ts";
import { heldSeat, QUEUE, rankedQueue, roomWithId, type Way } from "./ways.ts";

const RETRY_MS = 3000;

/** Why the page has not started yet. */
export const startRefusal = signal<string | undefined>(undefined);

/** Signs in, and goes where the player was or was invited to. */
export async function start(): Promise<void> {
  const seat = await signInUntilAnswered();
  const invite = invitedWay();
  const wasHere = tabRoom.value !== null;
  if (seat?.connected && !wasHere) session.value = { at: "elsewhere", next: invite };
  else if (invite) void go(invite);
  else if (seat) void go(heldSeat());
  else if (tabRoom.value?.name === QUEUE) void go(rankedQueue());
  else leave();

  // A link that is pasted into this tab does not load the page again.
  effect(() => {
    if (route.value.page !== "join" || session.value.at !== "site") return;
    const way = invitedWay();
    if (way) void go(way);
  });
}

function invitedWay(): Way | undefined {
  const code = takeInviteCode();
  return code ? roomWithId(code) : undefined;
}

async function signInUntilAnswered(): ReturnType<typeof heldSeatReport> {
  for (;;) {
    try {
      await Promise.all([signIn(), loadGames()]);
      return await heldSeatReport();
    } catch (error) {
      startRefusal.value = refusalOf(error);
      await pause(RETRY_MS);
    }
  }
}
