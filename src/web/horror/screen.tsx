import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { HorrorContent } from "../../games/horror/content.ts";
import type { HorrorState } from "../../games/horror/state.ts";
import type { StageProps } from "../kit/client.ts";
import { Playfield } from "../kit/playfield.tsx";
import { useSource } from "../kit/room.ts";
import { useContent } from "../kit/source.ts";
import { t } from "../kit/text.ts";
import { type FloorPlan, useFloorPlan } from "../walking/floor-plan.ts";
import { TouchStick } from "../walking/touch-stick.tsx";
import { bearingsFor } from "./bearings.ts";
import { Belt, Vigil } from "./hud/belt.tsx";
import { Minimap } from "./hud/minimap.tsx";
import { Notices } from "./hud/notices.tsx";
import type { PanelProps } from "./hud/panel.ts";
import { Shop } from "./hud/shop.tsx";
import { Status } from "./hud/status.tsx";
import { HorrorScene } from "./scene/scene.ts";
import { WORDS } from "./words.ts";
import "./horror.css";
import "./small-screens.css";

export { HorrorState as State } from "../../games/horror/state.ts";
export { Lobby } from "./hud/lobby.tsx";

export const watchSwitches = ["isCameraFree", "showsAll"] as const;

const KEYS = [
  ["WASD", WORDS.keyWalk],
  ["Shift", WORDS.keyRun],
  ["E", WORDS.keyUse],
  ["Q", WORDS.keyMark],
  ["1–4", WORDS.keyDrop],
] as const;

export function leavingCost({ players }: HorrorState, playerId: string): string {
  const isLast = [...players.values()].every(({ id, bot }) => bot || id === playerId);
  if (isLast) return t(WORDS.leavingEnds);
  return players.get(playerId)?.load ? `${t(WORDS.leavingLoses)} ${t(WORDS.leavingDrops)}` : t(WORDS.leavingLoses);
}

export function Screen(props: StageProps<HorrorState>): JSX.Element | null {
  const { source, playerId } = props;
  const plan = useFloorPlan(source.state.mapId, source.watching);
  const bearings = useMemo(() => bearingsFor(source), [source]);
  const { data: content } = useContent<HorrorContent>(source);
  const me = source.state.players.get(playerId);
  if (!plan || !content || !me) return null;
  const Panels = source.room ? Hud : WatchersHud;
  return (
    <>
      <Playfield scene={() => new HorrorScene(props, plan, bearings, content)} background="#03050e" />
      {source.room && <TouchStick />}
      <Panels source={source} me={me} bearings={bearings} content={content} plan={plan} />
    </>
  );
}

/** A bag and its gauges are their owner's alone until the match is over. */
function WatchersHud(props: PanelProps & { plan: FloorPlan }): JSX.Element {
  const { source, me } = props;
  useSource(source);
  return (
    <div class="hud horror horror-playing">
      <Status {...props} />
      <Minimap {...props} />
      {me.hearts > 0 && me.bag?.size > 0 && <Belt {...props} />}
    </div>
  );
}

function Hud(props: PanelProps & { plan: FloorPlan }): JSX.Element | null {
  const { source, me } = props;
  const { phase, shopping, ghosts } = useSource(source);
  if (phase === "over") return null;
  const isHunted = [...ghosts.values()].some((ghost) => ghost.targetId === me.id);
  return (
    <div class={`hud horror horror-${shopping ? "shopping" : phase}${isHunted ? " horror-hunted" : ""}`}>
      {phase === "playing" && <Status {...props} />}
      {phase === "playing" && !shopping && <Notices {...props} />}
      <div class="chat-spot" />
      <Minimap {...props} />
      {me.hearts > 0 ? <Belt {...props} /> : <Vigil {...props} />}
      {shopping && <Shop {...props} />}
      <p class="muted mouse-only horror-keys">
        {KEYS.map(([key, words]) => (
          <span key={key}>
            <kbd>{key}</kbd> {t(words)}
          </span>
        ))}
      </p>
    </div>
  );
}
