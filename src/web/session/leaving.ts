import { effect, signal } from "@preact/signals";
import { t } from "../kit/text.ts";
import { hasBegun, leave } from "./joining.ts";
import { isInviteAddress } from "./route.ts";
import { session } from "./session.ts";

const WORDS = {
  rated: {
    en: "Leaving now counts as a ranked loss, and lowers your rating.",
    ko: "지금 나가면 랭크전 패배로 기록되고 레이팅이 내려갑니다.",
  },
  loss: { en: "Leaving now counts as a loss.", ko: "지금 나가면 패배로 기록됩니다." },
};

/** The player wants to leave, and is being told the cost first. */
export const isAskingToLeave = signal(false);

/** What the player would lose by leaving now, if anything. */
export function leavingCost(): string | undefined {
  const now = session.value;
  if (now.at !== "room") return undefined;
  const { room, screens, playerId } = now.props;
  if (!hasBegun(room) || room.state.phase === "over") return undefined;
  if (room.state.rated) return t(WORDS.rated);
  return screens.leavingCost ? screens.leavingCost(room.state, playerId) : t(WORDS.loss);
}

export function askToLeave(): void {
  if (leavingCost()) isAskingToLeave.value = true;
  else leave();
}

/** Makes the browser's Back the same as Leave, and has the browser ask before it closes a match that counts. */
export function guardExits(): void {
  const isInside = (): boolean => ["joining", "queue", "room"].includes(session.value.at);
  const addEntry = (): void => {
    if (isInside() && !history.state?.isInRoom) history.pushState({ isInRoom: true }, "");
  };
  effect(() => {
    isAskingToLeave.value = false;
    addEntry();
  });
  addEventListener("popstate", () => {
    if (!isInside() || history.state?.isInRoom) return;
    // A link that is pasted into this tab is a step in its history too, and has its own question.
    if (isInviteAddress()) return history.replaceState({ isInRoom: true }, "");
    askToLeave();
    addEntry();
  });
  addEventListener("beforeunload", (event) => leavingCost() && event.preventDefault());
}
