import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { SurvivalState } from "../../games/survival/state.ts";
import { speedOf } from "../../games/survival/survivors.ts";
import type { ScreenProps } from "../kit/client.ts";
import { isTouch } from "../kit/keys.ts";
import { Playfield } from "../kit/playfield.tsx";
import { useFloorPlan } from "../walking/floor-plan.ts";
import { TouchStick } from "../walking/touch-stick.tsx";
import { Actions } from "./actions.ts";
import { WildsScene } from "./field/scene.ts";
import { Hud } from "./hud/hud.tsx";

const VIEW_CM = isTouch ? 880 : 1100;

export function Screen({ room, playerId }: ScreenProps<SurvivalState>): JSX.Element | null {
  const plan = useFloorPlan(room.state.mapId);
  const actions = useMemo(() => new Actions(room, playerId), [room, playerId]);
  if (!plan) return null;
  return (
    <>
      <Playfield scene={() => new WildsScene({ room, playerId, plan, speed: speedOf, viewCm: VIEW_CM }, actions)} />
      <TouchStick />
      <Hud actions={actions} plan={plan} />
    </>
  );
}
