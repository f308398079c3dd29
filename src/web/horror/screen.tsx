import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { HorrorState } from "../../games/horror/state.ts";
import type { ScreenProps } from "../kit/client.ts";
import { Playfield } from "../kit/playfield.tsx";
import { useRoomState } from "../kit/room.ts";
import { t } from "../kit/text.ts";
import { type FloorPlan, useFloorPlan } from "../walking/floor-plan.ts";
import { TouchStick } from "../walking/touch-stick.tsx";
import { bearingsFor } from "./bearings.ts";
import { Belt, Vigil } from "./hud/belt.tsx";
import { Minimap } from "./hud/minimap.tsx";
import { Notices } from "./hud/notices.tsx";
import { type PanelProps, useContent } from "./hud/panel.ts";
import { Shop } from "./hud/shop.tsx";
import { Status } from "./hud/status.tsx";
import { HorrorScene } from "./scene/scene.ts";
import { WORDS } from "./words.ts";
import "./horror.css";
import "./small-screens.css";

export { Lobby } from "./hud/lobby.tsx";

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

export function Screen(props: ScreenProps<HorrorState>): JSX.Element | null {
  const { room, playerId } = props;
  const plan = useFloorPlan(room.state.mapId);
  const bearings = useMemo(() => bearingsFor(room), [room]);
  const content = useContent();
  const me = room.state.players.get(playerId);
  if (!plan || !content || !me) return null;
  return (
    <>
      <Playfield scene={() => new HorrorScene(props, plan, bearings, content)} background="#03050e" />
      <TouchStick />
      <Hud room={room} me={me} bearings={bearings} content={content} plan={plan} />
    </>
  );
}

function Hud(props: PanelProps & { plan: FloorPlan }): JSX.Element | null {
  const { room, me } = props;
  const { phase, shopping, ghosts } = useRoomState(room);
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
