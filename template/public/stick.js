const FULL_TILT = 100;

const held = new Set();
let pointer;

addEventListener("keydown", ({ code }) => held.add(code));
addEventListener("keyup", ({ code }) => held.delete(code));
addEventListener("blur", () => held.clear());
for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"]) {
  document.querySelector("canvas").addEventListener(type, (event) => {
    pointer = event.buttons ? { x: event.clientX - innerWidth / 2, y: event.clientY - innerHeight / 2 } : undefined;
  });
}

const isHeld = (...codes) => Number(codes.some((code) => held.has(code)));

/** Where the player wants to go. The server decides where they get to. */
export function stick() {
  const { x, y } = pointer ?? {
    x: isHeld("KeyD", "ArrowRight") - isHeld("KeyA", "ArrowLeft"),
    y: isHeld("KeyS", "ArrowDown") - isHeld("KeyW", "ArrowUp"),
  };
  const tilt = FULL_TILT / (Math.hypot(x, y) || 1);
  return { moveX: Math.round(x * tilt), moveY: Math.round(y * tilt) };
}
