import type { JSX, TargetedPointerEvent } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Point } from "../../engine/space/geometry.ts";
import { stick } from "./steering.ts";
import "./touch-stick.css";

const REACH_PX = 56;

type Touch = TargetedPointerEvent<HTMLDivElement>;

/** A stick that centres wherever the thumb lands in the lower left of a touch screen. */
export function TouchStick(): JSX.Element {
  const [grip, setGrip] = useState<Point & { pointerId: number }>();
  const release = (): void => {
    setGrip(undefined);
    stick.value = { x: 0, y: 0 };
  };
  useEffect(() => release, []);

  const press = ({ currentTarget, pointerId, offsetX, offsetY }: Touch): void => {
    if (grip) return;
    currentTarget.setPointerCapture(pointerId);
    setGrip({ x: offsetX, y: offsetY, pointerId });
  };
  const push = ({ pointerId, offsetX, offsetY }: Touch): void => {
    if (pointerId !== grip?.pointerId) return;
    const reach = Math.max(REACH_PX, Math.hypot(offsetX - grip.x, offsetY - grip.y));
    stick.value = { x: (offsetX - grip.x) / reach, y: (offsetY - grip.y) / reach };
  };

  return (
    <div
      class="touch-stick touch-only"
      onPointerDown={press}
      onPointerMove={push}
      onLostPointerCapture={({ pointerId }) => pointerId === grip?.pointerId && release()}
    >
      <div style={grip && { left: `${grip.x}px`, top: `${grip.y}px` }}>
        <i style={{ translate: `${stick.value.x * REACH_PX}px ${stick.value.y * REACH_PX}px` }} />
      </div>
    </div>
  );
}
