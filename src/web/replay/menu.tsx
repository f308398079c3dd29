import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { TICKS_PER_SECOND } from "../../engine/time.ts";
import { Dialog } from "../kit/dialog.tsx";
import { t } from "../kit/text.ts";
import { toast } from "../kit/toast.ts";
import { Switches } from "../pages/switches.tsx";
import { FullScreen } from "../room/full-screen.tsx";
import { InviteLink } from "../room/invite.tsx";
import { type Address, watchLink } from "./address.ts";
import { momentText, startOf, timeText } from "./moments.ts";
import { codeOf, download, type Opened } from "./opening.ts";
import { replayRefusalText } from "./words.ts";

const WORDS = {
  link: { en: "Link to this moment", ko: "이 장면 링크" },
  download: { en: "Download", ko: "내려받기" },
  match: { en: "Match page", ko: "경기 기록" },
  keys: {
    en: "Space pauses, ← and → skip 10 s, ↑ and ↓ set the speed, comma and full stop step through the marks, and N follows the next player.",
    ko: "Space 일시 정지, ←·→ 10초 이동, ↑·↓ 속도, 쉼표·마침표 표시 사이 이동, N 다음 플레이어.",
  },
  isCameraFree: {
    en: "WASD or a drag moves the camera, and C gives it back. The wheel, + and − zoom.",
    ko: "WASD나 드래그로 카메라를 옮기고 C로 되돌립니다. 휠과 +, −로 확대합니다.",
  },
  showsAll: { en: "V shows everything, or only what the player saw.", ko: "V로 전체 보기와 플레이어 시점을 바꿉니다." },
  touch: { en: "Drag to move the camera, and pinch to zoom.", ko: "끌어서 카메라를 옮기고 두 손가락으로 확대하세요." },
};

export function Menu({ playback, game, screens, address, onClose }: Opened & { onClose(): void }): JSX.Element {
  const { watchSwitches = [] } = screens;
  // The playback goes on behind the menu, and the link must not change while it is copied.
  const [moment] = useState(() => ({
    seconds: Math.floor(playback.tick.peek() / TICKS_PER_SECOND),
    playerId: playback.take.peek()?.playerId,
  }));
  const jump = (tick: number): void => {
    void playback.jumpTo(tick);
    onClose();
  };
  return (
    <Dialog title={t(game.card.title)} isWide onClose={onClose}>
      {address && (
        <InviteLink label={WORDS.link} link={new URL(watchLink({ ...address, ...moment }), location.href).href} />
      )}
      <div class="row replay-extras">
        {address && !playback.isLive.value && <EndedMatch address={address} game={game.name} />}
        <FullScreen onSwitch={onClose} />
        <Switches />
      </div>
      <div class="row replay-moments">
        {playback.replay.moments.map((each, index) => (
          <button key={index} type="button" class="small" data-kind={each.kind} onClick={() => jump(startOf(each))}>
            <time class="muted">{timeText(each.tick)}</time>
            <bdi>{momentText(playback, each)}</bdi>
          </button>
        ))}
      </div>
      <small class="muted mouse-only">
        {(["keys", ...watchSwitches] as const).map((name) => t(WORDS[name])).join(" ")}
      </small>
      {watchSwitches.includes("isCameraFree") && <small class="muted touch-only">{t(WORDS.touch)}</small>}
    </Dialog>
  );
}

function EndedMatch({ address, game }: { address: Address; game: string }): JSX.Element {
  const save = (): unknown => download(address, game).catch((error) => toast(replayRefusalText(codeOf(error)), "bad"));
  return (
    <>
      <button type="button" class="small" onClick={save}>
        {t(WORDS.download)}
      </button>
      <a class="watch-link" href={`#/matches/${address.matchId}`}>
        {t(WORDS.match)}
      </a>
    </>
  );
}
