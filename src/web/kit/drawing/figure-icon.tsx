import type { JSX } from "preact";
import { type Figure, INK, type Outline } from "./figure.ts";

interface FigureIconProps {
  figure: Figure;
  class: string;
  viewBox: string;
  outline?: Outline;
}

/** A figure in the page, as `paint` draws it on a canvas. */
export function FigureIcon({ figure, outline, ...svg }: FigureIconProps): JSX.Element {
  const paintOrder = outline?.isBehind ? "stroke" : "normal";
  return (
    <svg {...svg} aria-hidden="true" stroke-linecap="round" stroke-linejoin="round" paint-order={paintOrder}>
      {figure.map(([color, path, style], index) =>
        typeof style === "number" ? (
          <path key={index} d={path} fill="none" stroke={color} stroke-width={style} />
        ) : (
          <path
            key={index}
            d={path}
            fill={color}
            stroke={outline && !style ? INK : "none"}
            stroke-width={outline?.width}
          />
        ),
      )}
    </svg>
  );
}
