import type { JSX } from "preact";
import { MAX_HEARTS } from "../../games/horror/content.ts";
import { isInHub } from "../../games/horror/hub.ts";
import { Bar } from "../kit/bar.tsx";
import { useKey } from "../kit/keys.ts";
import { nameText } from "../kit/names.ts";
import { request, useRoomState } from "../kit/room.ts";
import { clock, t } from "../kit/text.ts";
import { coatOf } from "./bearings.ts";
import type { PanelProps } from "./panel.ts";
import { WORDS } from "./words.ts";

const HURRY_SECONDS = 30;

export function Hearts({ count }: { count: number }): JSX.Element {
  return (
    <span class="haunt-hearts" role="img" aria-label={t(WORDS.hearts, { n: count })}>
      {"♥".repeat(count)}
      <s>{"♥".repeat(MAX_HEARTS - count)}</s>
    </span>
  );
}

/** The clock, the quota and the rest of the team. */
export function Status(props: PanelProps): JSX.Element {
  const { room, me } = props;
  const state = useRoomState(room);
  const { stage, banked, quota, secondsLeft, shopping } = state;
  const isLate = secondsLeft <= HURRY_SECONDS && !shopping;
  const isMet = banked >= quota;
  const friends = [...state.players.values()].filter((player) => player !== me);
  return (
    <section class="panel stack haunt-status">
      <div class="row spread">
        <span class="muted">{t(WORDS.night, { n: stage, of: state.stageCount })}</span>
        <b class={isLate ? "haunt-clock bad" : "haunt-clock"}>{clock(secondsLeft)}</b>
      </div>
      <Bar value={banked} max={quota} color={isMet ? "#2f9e68" : "#b3862a"} label={t(WORDS.quota, { banked, quota })} />
      {isLate && me.hearts > 0 && !isInHub(state.hubs, me) && <b class="bad">{t(WORDS.hurry)}</b>}
      {stage === 1 && banked === 0 && !isLate && <small class="muted">{t(WORDS.fetch)}</small>}
      {friends.map((friend) => (
        <div key={friend.id} class="row spread haunt-friend">
          <span style={{ color: coatOf(state, friend) }}>
            {friend.ready && "✓ "}
            {nameText(friend)}
          </span>
          <Hearts count={friend.hearts} />
        </div>
      ))}
      {isMet && !shopping && me.hearts > 0 && <Ready {...props} />}
    </section>
  );
}

export function Ready({ room, me }: PanelProps): JSX.Element {
  const { shopping } = useRoomState(room);
  const toggle = (): void => void request(room, "ready", { ready: !me.ready });
  useKey("KeyR", toggle);
  return (
    <button type="button" class={me.ready ? "small" : "primary"} aria-pressed={me.ready || undefined} onClick={toggle}>
      <kbd class="mouse-only">R</kbd>
      {t(me.ready ? WORDS.waiting : shopping ? WORDS.next : WORDS.leave)}
    </button>
  );
}
