import type { JSX } from "preact";
import { isInHub } from "../../../games/horror/building/hub.ts";
import type { HorrorPlayer, HorrorState } from "../../../games/horror/state.ts";
import { useSource } from "../../kit/room.ts";
import { t } from "../../kit/text.ts";
import { WORDS } from "../words.ts";
import { GhostCard } from "./journal.tsx";
import type { PanelProps } from "./panel.ts";
import { Ready } from "./ready.tsx";
import { HURRY_SECONDS } from "./status.tsx";

/** What matters just now, during a night. */
export function Notices(props: PanelProps): JSX.Element {
  const { source, me, bearings, content } = props;
  const state = useSource(source);
  const threat = bearings.threat.value;
  const notice = noticeFor(state, me);
  return (
    <div class="horror-notices">
      {state.banked >= state.quota && me.hearts > 0 && <Ready {...props} />}
      {notice && <b class={notice.isUrgent ? "horror-notice bad" : "horror-notice"}>{notice.words}</b>}
      {threat && <GhostCard kind={threat} content={content} />}
    </div>
  );
}

function noticeFor(state: HorrorState, me: HorrorPlayer): { words: string; isUrgent?: boolean } | undefined {
  const isOutside = !isInHub(state.hubs, me);
  if (state.voteSeconds > 0) {
    const isAwaited = me.hearts > 0 && (isOutside || !me.ready);
    return { words: t(isAwaited ? WORDS.voteWarning : WORDS.voteCount, { n: state.voteSeconds }), isUrgent: isAwaited };
  }
  if (me.hearts === 0) return undefined;
  if (state.secondsLeft <= HURRY_SECONDS && isOutside) return { words: t(WORDS.hurry), isUrgent: true };
  if (me.hidden) return { words: t(WORDS.hidden) };
  return state.stage === 1 && state.banked === 0 ? { words: t(WORDS.fetch) } : undefined;
}
