import type { Point } from "duskhold/client";

const FULL_TILT = 100;
export const STICK_PX = 50;
/** A thumb must move this far before it has a direction to fire in. */
const DEAD_ZONE_PX = 12;

interface Stick {
  isAiming: boolean;
  from: Point;
  to: Point;
}

/** One for each finger: the left half of the screen moves, and the right half aims and fires. */
export const sticks = new Map<number, Stick>();
const held = new Set<string>();
let mouse: (Point & { isDown: boolean }) | undefined;
/** A click can be shorter than a tick. */
let wasClicked = false;
let aim = 0;

const canvas = document.querySelector("canvas") as HTMLCanvasElement;
addEventListener("keydown", ({ code, target }) => target instanceof HTMLInputElement || held.add(code));
addEventListener("keyup", ({ code }) => held.delete(code));
addEventListener("blur", () => held.clear());
canvas.oncontextmenu = (event) => event.preventDefault();
canvas.onpointerdown = canvas.onpointermove = canvas.onpointerup = canvas.onpointercancel = notePointer;

function notePointer({ type, pointerType, pointerId, buttons, clientX: x, clientY: y }: PointerEvent): void {
  if (type === "pointerdown") canvas.setPointerCapture(pointerId);
  mouse = pointerType === "mouse" ? { x, y, isDown: buttons > 0 } : undefined;
  if (mouse) wasClicked ||= type === "pointerdown";
  else if (type === "pointerdown")
    sticks.set(pointerId, { isAiming: x > innerWidth / 2, from: { x, y }, to: { x, y } });
  else if (type === "pointermove") Object.assign(sticks.get(pointerId)?.to ?? {}, { x, y });
  else sticks.delete(pointerId);
}

function dragOf(isAiming: boolean): Point | undefined {
  const stick = [...sticks.values()].find((other) => other.isAiming === isAiming);
  const drag = stick && { x: stick.to.x - stick.from.x, y: stick.to.y - stick.from.y };
  return drag && Math.hypot(drag.x, drag.y) > DEAD_ZONE_PX ? drag : undefined;
}

const isHeld = (...codes: string[]): number => Number(codes.some((code) => held.has(code)));

/** In radians, for a player who is drawn at this pixel. */
export function aimFrom(me: Point): number {
  const toward = mouse ? { x: mouse.x - me.x, y: mouse.y - me.y } : (dragOf(true) ?? dragOf(false));
  if (toward) aim = Math.atan2(toward.y, toward.x);
  return aim;
}

/** What the player wants for one tick. The server decides what comes of it. */
export function nextIntent(): { moveX: number; moveY: number; facing: number; aim: number; fire: boolean } {
  const { x, y } = dragOf(false) ?? {
    x: isHeld("KeyD", "ArrowRight") - isHeld("KeyA", "ArrowLeft"),
    y: isHeld("KeyS", "ArrowDown") - isHeld("KeyW", "ArrowUp"),
  };
  const tilt = FULL_TILT / (Math.hypot(x, y) || 1);
  const fire = wasClicked || mouse?.isDown === true || dragOf(true) !== undefined;
  wasClicked = false;
  const facing = Math.round((aim / Math.PI) * 128) & 255;
  return { moveX: Math.round(x * tilt), moveY: Math.round(y * tilt), facing, aim, fire };
}
