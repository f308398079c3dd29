import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../kit/text.ts";

const WORDS = {
  enter: { en: "Full screen", ko: "전체 화면" },
  exit: { en: "Exit full screen", ko: "전체 화면 끄기" },
};

const isFull = signal(false);

addEventListener("fullscreenchange", () => {
  isFull.value = document.fullscreenElement !== null;
});

/** Missing where the browser has no full screen, as on an iPhone. */
export function FullScreen({ onSwitch }: { onSwitch?(): void }): JSX.Element | null {
  if (!document.fullscreenEnabled) return null;
  const toggle = (): void => {
    void (isFull.value ? document.exitFullscreen() : document.documentElement.requestFullscreen());
    onSwitch?.();
  };
  return (
    <button type="button" class="small" onClick={toggle}>
      {t(isFull.value ? WORDS.exit : WORDS.enter)}
    </button>
  );
}
