import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Content } from "../../games/survival/content/content.ts";
import { speedOf } from "../../games/survival/players/survivors.ts";
import type { SurvivalState } from "../../games/survival/state.ts";
import type { StageProps } from "../kit/client.ts";
import { isTouch } from "../kit/keys.ts";
import { Playfield } from "../kit/playfield.tsx";
import { useContent } from "../kit/source.ts";
import { t } from "../kit/text.ts";
import { useFloorPlan } from "../walking/floor-plan.ts";
import { TouchStick } from "../walking/touch-stick.tsx";
import { Actions } from "./actions.ts";
import { WildsScene } from "./field/scene.ts";
import { Hud } from "./hud/hud.tsx";

export { SurvivalState as State } from "../../games/survival/state.ts";

const VIEW_CM = isTouch ? 880 : 1100;

const LEAVING = {
  last: {
    en: "This world ends, with its walls and fires. Your character, bag and chest are saved.",
    ko: "이 월드는 벽, 모닥불과 함께 사라집니다. 캐릭터와 가방, 보관함은 저장됩니다.",
  },
  others: {
    en: "The others play on without you. Your character, bag and chest are saved.",
    ko: "다른 플레이어는 계속 진행합니다. 캐릭터와 가방, 보관함은 저장됩니다.",
  },
  night: { en: "Tonight will not count for your score.", ko: "오늘 밤은 점수에 들어가지 않습니다." },
  dead: {
    en: "You stay dead until a dawn. What still lies where you fell goes to your chest.",
    ko: "새벽이 올 때까지는 죽은 상태로 남습니다. 쓰러진 자리에 남은 물건은 보관함으로 옮겨집니다.",
  },
};

export const watchSwitches = ["isCameraFree"] as const;

export function Screen({ source, playerId }: StageProps<SurvivalState>): JSX.Element | null {
  const plan = useFloorPlan(source.state.mapId, source.watching);
  const { data: content } = useContent<Content>(source);
  const actions = useMemo(
    () => plan && content && new Actions(source, playerId, content, plan),
    [source, playerId, content, plan],
  );
  if (!plan || !actions) return null;
  return (
    <>
      <Playfield
        background="#17121f"
        scene={() => new WildsScene({ source, playerId, plan, speed: speedOf, viewCm: VIEW_CM }, actions)}
      />
      {source.room && <TouchStick />}
      <Hud actions={actions} />
    </>
  );
}

export function leavingCost({ players, night }: SurvivalState, playerId: string): string {
  const isLast = [...players.values()].every(({ id, bot }) => bot || id === playerId);
  const costs = [
    isLast ? LEAVING.last : LEAVING.others,
    night && LEAVING.night,
    !players.get(playerId)?.alive && LEAVING.dead,
  ];
  return costs.flatMap((cost) => (cost ? t(cost) : [])).join(" ");
}
