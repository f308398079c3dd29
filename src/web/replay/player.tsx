import type { JSX } from "preact";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import { isPassing } from "../../client/calls.ts";
import { Icon } from "../kit/icon.tsx";
import { t } from "../kit/text.ts";
import { reasonText } from "../room/outcome-words.ts";
import { Menu } from "./menu.tsx";
import { codeOf, type Opened } from "./opening.ts";
import type { Playback, Take } from "./playback.ts";
import { Transport } from "./transport.tsx";
import { replayRefusalText } from "./words.ts";

const REFRESH_MS = 2000;

const WORDS = {
  menu: { en: "Menu", ko: "메뉴" },
  close: { en: "Stop watching", ko: "그만 보기" },
  empty: { en: "Nobody is in the match at this moment.", ko: "이 시점에는 경기에 아무도 없습니다." },
  undrawable: { en: "This site cannot draw this moment.", ko: "이 사이트에서 그릴 수 없는 장면입니다." },
};

/** A game's own screen, read-only, over the controls of the playback. */
export function Player({ onClose, ...opened }: Opened & { onClose(): void }): JSX.Element {
  const { playback, game } = opened;
  const take = playback.take.value as Take;
  const [hasMenu, setMenu] = useState(false);
  useEffect(() => run(playback), [playback]);
  return (
    <main class="replay" style={{ "--accent": game.card.accent }} data-game={game.name} data-player-id={take.playerId}>
      <div class="replay-screen">
        <Stage key={take.number} {...opened} take={take} />
        <Caption playback={playback} />
      </div>
      <nav class="row controls">
        <button type="button" class="icon" aria-label={t(WORDS.menu)} onClick={() => setMenu(true)}>
          <Icon name="menu" />
        </button>
        <button type="button" class="icon" aria-label={t(WORDS.close)} onClick={onClose}>
          <Icon name="cross" />
        </button>
      </nav>
      <Transport {...opened} />
      {hasMenu && <Menu {...opened} onClose={() => setMenu(false)} />}
    </main>
  );
}

/** Moves the playback on with each frame, and keeps up with a running match. Returns the way to stop. */
function run(playback: Playback): () => void {
  let lastMs = performance.now();
  const step = (): void => {
    const elapsedMs = performance.now() - lastMs;
    lastMs += elapsedMs;
    void playback.advance(elapsedMs);
    frame = requestAnimationFrame(step);
  };
  let frame = requestAnimationFrame(step);
  const refresh = (): Promise<void> =>
    playback.refresh().catch((error) => {
      if (!isPassing(codeOf(error))) playback.cutOff(error);
    });
  const timer = setInterval(() => playback.isLive.peek() && refresh(), REFRESH_MS);
  return () => {
    cancelAnimationFrame(frame);
    clearInterval(timer);
  };
}

/** A fault in a game's screen must not take the controls. */
function Stage({ screens: { Screen }, take: { source, playerId } }: Opened & { take: Take }): JSX.Element {
  const [fault] = useErrorBoundary(reportError);
  if (fault || !playerId) return <p class="replay-caption">{t(fault ? WORDS.undrawable : WORDS.empty)}</p>;
  return (
    <div class="stage">
      <Screen source={source} playerId={playerId} />
    </div>
  );
}

/** Why nothing moves. */
function Caption({ playback }: { playback: Playback }): JSX.Element | null {
  const { game, state } = playback.replay;
  const fault = playback.fault.value;
  if (!fault && !(playback.hasEnded && state.reason)) return null;
  const isVoid = [...state.players.values()].every(({ result }) => result === "void");
  return (
    <p class={fault ? "replay-caption bad" : "replay-caption"} role="status">
      {fault ? replayRefusalText(codeOf(fault)) : reasonText(game, state.reason, isVoid)}
    </p>
  );
}
