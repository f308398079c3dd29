import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isPassing } from "../../client/calls.ts";
import { t } from "../kit/text.ts";
import { Interlude } from "../room/interludes.tsx";
import { route } from "../session/route.ts";
import { addressIn } from "./address.ts";
import { codeOf, type Opened, openFile, openMatch } from "./opening.ts";
import { Player } from "./player.tsx";
import { OPEN_FILE, replayRefusalText } from "./words.ts";
import "./player.css";

const RETRY_MS = 3000;

const WORDS = {
  waiting: {
    en: "Nothing to show yet. A match is shown with a delay, some time after it starts.",
    ko: "아직 보여 줄 장면이 없습니다. 경기는 시작하고 조금 지난 뒤부터 지연 중계됩니다.",
  },
  about: {
    en: "Choose a replay that was downloaded earlier. It is read on this device, and sent nowhere.",
    ko: "내려받은 리플레이를 고르세요. 파일은 이 기기에서만 읽으며 어디에도 보내지 않습니다.",
  },
  home: { en: "Home", ko: "홈으로" },
};

interface Attempt {
  opened?: Opened;
  refusal?: string;
}

/** Opens the match that the address names, or without one, a file. */
export function WatchPage({ matchId }: { matchId: string }): JSX.Element {
  // The address may change in its query alone.
  const visit = route.value;
  const [file, setFile] = useState<File>();
  const [{ opened, refusal }, setAttempt] = useState<Attempt>({});
  useEffect(() => {
    let timer: number | undefined;
    let isWanted = true;
    const open = async (): Promise<void> => {
      const opening = matchId ? openMatch(addressIn(location.hash, matchId)) : file && openFile(file);
      const attempt: Attempt = (await opening?.then((opened) => ({ opened })).catch(refused)) ?? {};
      if (!isWanted) return;
      setAttempt(attempt);
      if (matchId && mayPass(attempt.refusal)) timer = window.setTimeout(open, RETRY_MS);
    };
    setAttempt({});
    void open();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [visit, file]);

  if (opened) return <Player {...opened} onClose={matchId ? goHome : () => setFile(undefined)} />;
  return (
    <Interlude>
      {!matchId && <FilePicker onPick={setFile} />}
      {(matchId || file) && (!refusal || mayPass(refusal)) && <i class="spinner" />}
      {refusal === "not-found" && <p>{t(WORDS.waiting)}</p>}
      {refusal && refusal !== "not-found" && (
        <p class="bad" role="alert">
          {replayRefusalText(refusal)}
        </p>
      )}
      <a class="watch-link" href="#/">
        {t(WORDS.home)}
      </a>
    </Interlude>
  );
}

function refused(error: unknown): Attempt {
  return { refusal: codeOf(error) };
}

/** A match that has only just begun is not found either. */
function mayPass(refusal = ""): boolean {
  return refusal === "not-found" || isPassing(refusal);
}

function goHome(): void {
  location.hash = "#/";
}

function FilePicker({ onPick }: { onPick(file: File | undefined): void }): JSX.Element {
  return (
    <>
      <h2>{t(OPEN_FILE)}</h2>
      <p class="muted">{t(WORDS.about)}</p>
      <input type="file" aria-label={t(OPEN_FILE)} onChange={(event) => onPick(event.currentTarget.files?.[0])} />
    </>
  );
}
