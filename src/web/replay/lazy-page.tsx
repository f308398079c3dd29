import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { refusalText } from "../kit/refusals.ts";
import { Interlude } from "../room/interludes.tsx";

/** Keeps the reader and the player out of the first download. */
export function LazyWatchPage({ matchId }: { matchId: string }): JSX.Element {
  const [page, setPage] = useState<typeof import("./watch-page.tsx") | null>();
  useEffect(() => void import("./watch-page.tsx").then(setPage, () => setPage(null)), []);
  if (page) return <page.WatchPage matchId={matchId} />;
  return (
    <Interlude>{page === null ? <p class="bad">{refusalText("not-loaded")}</p> : <i class="spinner" />}</Interlude>
  );
}
