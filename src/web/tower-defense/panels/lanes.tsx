import type { JSX, RefObject, TargetedPointerEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { DuelPlayer } from "../../../games/tower-defense/state.ts";
import { isTouch } from "../../kit/keys.ts";
import { Playfield } from "../../kit/playfield.tsx";
import { refusalText } from "../../kit/refusals.ts";
import { useSource } from "../../kit/room.ts";
import { t } from "../../kit/text.ts";
import { OWN_PALETTE, RIVAL_PALETTE } from "../art/ground.ts";
import { LaneScene } from "../field/lane-scene.ts";
import { pointerOn } from "../field/pointer.ts";
import type { Clock } from "../match-clock.ts";
import type { Orders } from "../orders.ts";
import { WORDS } from "../words.ts";
import { Lesson } from "./lesson.tsx";
import { Incoming } from "./status.tsx";
import { TowerMenu } from "./tower-menu.tsx";

type LaneEvent = TargetedPointerEvent<HTMLElement>;

interface LaneProps {
  orders: Orders;
  player: DuelPlayer;
  clock: Clock;
  element?: RefObject<HTMLDivElement | null>;
}

/** One player's lane. The large one takes orders, and a press on the small one swaps the two. */
export function Lane({ orders, player, clock, element }: LaneProps): JSX.Element {
  const [isOwn, isLarge] = [player === orders.me, player === orders.shown];
  const isPressed = useRef(false);
  const pointerOf = (event: LaneEvent) => pointerOn(event.currentTarget, orders.tables.rules, event);
  const follow = (event?: LaneEvent): void => {
    orders.pointer.value = event && isOwn && isLarge ? pointerOf(event) : undefined;
  };
  const press = (event: LaneEvent): void => {
    isPressed.current = true;
    follow(event);
  };
  // On release, so that a finger can slide the tower into place first.
  const release = (event: LaneEvent): void => {
    const pointer = isPressed.current && pointerOf(event);
    isPressed.current = false;
    if (!pointer) return;
    if (event.button !== 0) orders.cancel();
    else if (isLarge) orders.pointAt(pointer, event.shiftKey);
    else orders.swapLanes();
  };
  const leave = (): void => {
    isPressed.current = false;
    follow();
  };
  return (
    <div
      ref={element}
      class={`td-lane ${isOwn ? "td-own" : "td-theirs"} ${isLarge ? "td-large" : "td-small"}`}
      aria-busy={!orders.isReady.value}
      onPointerDown={press}
      onPointerMove={follow}
      onPointerUp={release}
      onPointerLeave={leave}
    >
      <Playfield
        scene={() => new LaneScene(player, clock, orders)}
        background={(isOwn ? OWN_PALETTE : RIVAL_PALETTE).forest}
      />
    </div>
  );
}

/** All that lies over the large lane. */
export function LaneOverlay({ orders }: { orders: Orders }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const [box, setBox] = useState({ width: 1, height: 1 });
  useLayoutEffect(() => {
    const resizes = new ResizeObserver(([entry]) => entry && setBox(entry.contentRect));
    resizes.observe(element.current as Element);
    return () => resizes.disconnect();
  }, []);
  return (
    <div class="td-overlay" ref={element}>
      <div class="td-notes">
        {orders.source.room && <Lesson orders={orders} />}
        <Incoming orders={orders} />
        <Hint orders={orders} />
      </div>
      <div class="chat-spot" />
      {orders.source.room && <TowerMenu orders={orders} box={box} />}
    </div>
  );
}

function Hint({ orders }: { orders: Orders }): JSX.Element | null {
  useSource(orders.source);
  if (orders.isScouting.value) return <p class="td-hint">{t(WORDS.rivalsLane)}</p>;
  if (!orders.placing.value) return null;
  const refusal = orders.plan()?.refusal;
  if (refusal) return <p class="td-hint td-refused">{refusalText(refusal, orders.source.name)}</p>;
  return <p class="td-hint">{t(isTouch ? WORDS.placeByTouch : WORDS.placeByMouse)}</p>;
}
