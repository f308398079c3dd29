import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { DuelPlayer, TowerDefenseState } from "../../games/tower-defense/state.ts";
import type { ScreenProps } from "../kit/client.ts";
import { isTouch } from "../kit/keys.ts";
import { Playfield } from "../kit/playfield.tsx";
import { refusalText } from "../kit/refusals.ts";
import { t } from "../kit/text.ts";
import { OWN_PALETTE, RIVAL_PALETTE } from "./art/ground.ts";
import { LaneScene } from "./field/lane-scene.ts";
import { MatchClock } from "./match-clock.ts";
import { Orders } from "./orders.ts";
import { Inspector } from "./panels/inspector.tsx";
import { SendShop, TowerShop } from "./panels/shop.tsx";
import { NextWave, OwnStatus, RivalStatus, Surrender } from "./panels/status.tsx";
import { WORDS } from "./words.ts";
import "./panels.css";
import "./layout.css";

export function Screen({ room, playerId }: ScreenProps<TowerDefenseState>): JSX.Element {
  const me = room.state.players.get(playerId) as DuelPlayer;
  const rival = [...room.state.players.values()].find((player) => player !== me) as DuelPlayer;
  const orders = useMemo(() => new Orders(room, me), [room, me]);
  const clock = useMemo(() => new MatchClock(room.state), [room]);
  const [isScouting, setScouting] = useState(false);
  useLayoutEffect(() => {
    const listen = (): void => clock.listen();
    room.onStateChange(listen);
    return () => room.onStateChange.remove(listen);
  }, [room, clock]);
  // Whoever picks a tower wants their own lane back.
  useLayoutEffect(() => orders.placing.subscribe((kind) => kind && setScouting(false)), [orders]);

  return (
    <div class="td">
      <div class={`td-lane td-own ${isScouting ? "td-small" : "td-large"}`} aria-busy={!orders.isReady.value}>
        <Playfield scene={() => new LaneScene(me, clock, orders)} background={OWN_PALETTE.forest} />
        <PlacingHint orders={orders} />
      </div>
      <div class={`td-lane td-theirs ${isScouting ? "td-large" : "td-small"}`}>
        <Playfield scene={() => new LaneScene(rival, clock)} background={RIVAL_PALETTE.forest} />
        {isScouting && <p class="td-hint">{t(WORDS.rivalsLane)}</p>}
      </div>
      <button
        type="button"
        class="td-swap td-small"
        aria-label={t(WORDS.swap)}
        onClick={() => setScouting(!isScouting)}
      >
        <span>⇄</span>
      </button>
      <OwnStatus orders={orders} />
      <RivalStatus orders={orders} rival={rival} />
      <NextWave orders={orders} />
      <div class="td-side">
        <TowerShop orders={orders} />
        <SendShop orders={orders} />
        <Inspector orders={orders} />
      </div>
      <Surrender orders={orders} />
    </div>
  );
}

function PlacingHint({ orders }: { orders: Orders }): JSX.Element | null {
  const objection = orders.objection.value;
  if (!orders.placing.value) return null;
  if (objection) return <p class="td-hint td-refused">{refusalText(objection, orders.room.name)}</p>;
  return <p class="td-hint">{t(isTouch ? WORDS.placeByTouch : WORDS.placeByMouse)}</p>;
}
