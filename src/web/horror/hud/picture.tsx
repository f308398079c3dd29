import type { JSX } from "preact";
import type { Figure } from "../../kit/drawing/figure.ts";
import { FigureIcon } from "../../kit/drawing/figure-icon.tsx";

export function Picture({ figure }: { figure: Figure }): JSX.Element {
  return <FigureIcon class="horror-picture" viewBox="-50 -50 100 100" figure={figure} />;
}
