import type { JSX } from "preact";
import type { Figure } from "./figures.ts";

export function Picture({ figure }: { figure: Figure }): JSX.Element {
  return (
    <svg class="haunt-picture" viewBox="-50 -50 100 100" aria-hidden="true">
      {figure.map(([path, color, width]) => (
        <path
          key={path + color}
          d={path}
          fill={width ? "none" : color}
          stroke={width ? color : "none"}
          stroke-width={width}
        />
      ))}
    </svg>
  );
}
