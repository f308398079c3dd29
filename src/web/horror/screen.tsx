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
import { Belt, Vigil } from "./belt.tsx";
import { GhostEntry } from "./lobby.tsx";
import { Minimap } from "./minimap.tsx";
import type { PanelProps } from "./panel.ts";
import { HorrorScene } from "./scene.ts";
import { Shop } from "./shop.tsx";
import { Status } from "./status.tsx";
import { WORDS } from "./words.ts";
import "./horror.css";

export { Lobby } from "./lobby.tsx";

const KEYS = [
  ["WASD", WORDS.keyWalk],
  ["Shift", WORDS.keyRun],
  ["E", WORDS.keyUse],
  ["1–4", WORDS.keyDrop],
] as const;

export function Screen(props: ScreenProps<HorrorState>): JSX.Element | null {
  const { room, playerId } = props;
  const plan = useFloorPlan(room.state.mapId);
  const bearings = useMemo(() => bearingsFor(room.state.matchId), [room]);
  const me = room.state.players.get(playerId);
  if (!plan || !me) return null;
  return (
    <>
      <Playfield scene={() => new HorrorScene(props, plan, bearings)} background="#03050e" />
      <TouchStick />
      <Hud room={room} me={me} bearings={bearings} plan={plan} />
    </>
  );
}

function Hud(props: PanelProps & { plan: FloorPlan }): JSX.Element | null {
  const { room, me, bearings } = props;
  const { phase, shopping, ghosts } = useRoomState(room);
  const threat = bearings.threat.value;
  if (phase === "over") return null;
  const isHunted = [...ghosts.values()].some((ghost) => ghost.targetId === me.id);
  return (
    <div class={`hud haunt haunt-${phase}${isHunted ? " haunt-hunted" : ""}`}>
      <div class="stack haunt-column">
        {phase === "playing" && <Status {...props} />}
        {threat && (
          <div class="haunt-threat">
            <GhostEntry kind={threat} />
          </div>
        )}
      </div>
      <Minimap {...props} />
      {me.hearts > 0 ? <Belt {...props} /> : <Vigil {...props} />}
      {shopping && <Shop {...props} />}
      <p class="muted mouse-only haunt-keys">
        {KEYS.map(([key, words]) => (
          <span key={key}>
            <kbd>{key}</kbd> {t(words)}
          </span>
        ))}
      </p>
    </div>
  );
}
