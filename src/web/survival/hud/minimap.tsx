import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Point } from "../../../engine/geometry.ts";
import { TILE_CM } from "../../../engine/grid.ts";
import { useRoomState } from "../../kit/room.ts";
import type { FloorPlan } from "../../walking/floor-plan.ts";
import type { HudProps } from "./parts.tsx";

export function Minimap({ actions, plan }: HudProps & { plan: FloorPlan }): JSX.Element {
  const state = useRoomState(actions.room);
  const canvas = useRef<HTMLCanvasElement>(null);
  const side = Math.max(plan.width, plan.height);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d") as CanvasRenderingContext2D;
    context.fillStyle = "#3f5f3c";
    plan.rows.forEach((symbols, row) => {
      for (const { 0: floor, index } of symbols.matchAll(/[^#]+/g)) context.fillRect(index, row, floor.length, 1);
    });
  }, [plan]);

  const dot = (key: string, role: string, { x, y }: Point): JSX.Element => (
    <i
      key={key}
      data-role={role}
      style={{ left: `${(100 * x) / TILE_CM / side}%`, top: `${(100 * y) / TILE_CM / side}%` }}
    />
  );
  return (
    <div class="sv-map">
      <canvas ref={canvas} width={side} height={side} />
      {dot("core", "core", { x: state.coreX, y: state.coreY })}
      {dot("lair", "lair", { x: state.lairX, y: state.lairY })}
      {Array.from(state.players.values(), (player) => dot(player.id, player === actions.me ? "me" : "friend", player))}
    </div>
  );
}
