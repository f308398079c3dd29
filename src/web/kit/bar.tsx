import type { JSX } from "preact";
import { clamp } from "../../engine/space/geometry.ts";

interface BarProps {
  value: number;
  max: number;
  color: string;
  label?: string;
}

export function Bar({ value, max, color, label }: BarProps): JSX.Element {
  return (
    <div class="bar">
      <i style={{ background: color, scale: `${clamp(value / max, 0, 1) || 0} 1` }} />
      {label && <span>{label}</span>}
    </div>
  );
}
