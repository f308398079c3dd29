import type { Room } from "@colyseus/sdk";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Status } from "../../http/safety.ts";
import { useFetched } from "../kit/api.ts";
import { Icon } from "../kit/icon.tsx";
import { refusalText } from "../kit/refusals.ts";
import { storedInTab } from "../kit/stored.ts";
import { t } from "../kit/text.ts";
import "./safety.css";

/** For a player who is in no room, and to learn that an announcement is over. */
const LOOK_AGAIN_MS = 30_000;
/** In a match, a banner must not wait for a click. */
const SHOWN_IN_PLAY_MS = 20_000;

const DISMISS = { en: "Dismiss", ko: "닫기" };

const announcement = signal<{ id: string; text: string } | null>(null);
const dismissedId = storedInTab<string>("announcement", "");

export function hearAnnouncements(room: Pick<Room, "onMessage">): void {
  room.onMessage("announcement", (heard: { id: string; text: string }) => {
    announcement.value = heard;
  });
}

/** What the operator tells everyone. */
export function Announcements({ isInRoom }: { isInRoom: boolean }): JSX.Element {
  const { data: status } = useFetched<Status>(isInRoom ? undefined : "/api/status", LOOK_AGAIN_MS);
  useEffect(() => {
    if (status) announcement.value = status.announcement;
  }, [status]);
  const shown = announcement.value?.id === dismissedId.value ? null : announcement.value;
  const dismiss = (): void => {
    if (shown) dismissedId.value = shown.id;
  };
  useEffect(() => {
    const timer = isInRoom ? window.setTimeout(dismiss, SHOWN_IN_PLAY_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isInRoom, shown?.id]);
  return (
    <>
      {shown && (
        <p class="toast row announcement">
          <bdi>{shown.text}</bdi>
          <button type="button" class="quiet icon" aria-label={t(DISMISS)} onClick={dismiss}>
            <Icon name="cross" />
          </button>
        </p>
      )}
      {status?.maintenance && <p class="toast">{refusalText("maintenance")}</p>}
    </>
  );
}
