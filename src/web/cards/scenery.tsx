import type { ComponentChildren, JSX } from "preact";
import { Random } from "../../engine/random.ts";

/** Things for a picture, placed the same way on every visit. */
export function scatter<Thing>(seed: number, count: number, make: (roll: Roll, index: number) => Thing): Thing[] {
  const random = new Random(seed);
  return Array.from({ length: count }, (_, index) => make((min, max) => random.int(min, max), index));
}

type Roll = (min: number, max: number) => number;

export function Picture({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <svg viewBox="0 0 400 200" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      {children}
    </svg>
  );
}

/** Colours from top to bottom, to be used as `url(#id)`. */
export function Sky({ id, colors }: { id: string; colors: string[] }): JSX.Element {
  return (
    <linearGradient id={id} x2="0" y2="1">
      {colors.map((color, index) => (
        <stop key={color} offset={index / (colors.length - 1)} stop-color={color} />
      ))}
    </linearGradient>
  );
}

export function Glow({ x, y, r, color }: { x: number; y: number; r: number; color: string }): JSX.Element {
  const id = `glow-${color.slice(1)}`;
  return (
    <>
      <radialGradient id={id}>
        <stop stop-color={color} stop-opacity="0.75" />
        <stop offset="0.4" stop-color={color} stop-opacity="0.25" />
        <stop offset="1" stop-color={color} stop-opacity="0" />
      </radialGradient>
      <circle cx={x} cy={y} r={r} fill={`url(#${id})`} />
    </>
  );
}

export function Stars({ count, width, height }: { count: number; width: number; height: number }): JSX.Element {
  const stars = scatter(count, count, (roll, key) => {
    const y = roll(0, height);
    return <circle key={key} cx={roll(0, width)} cy={y} r={roll(4, 11) / 10} opacity={0.9 - (0.8 * y) / height} />;
  });
  return <g fill="#fff">{stars}</g>;
}

/** The outline of a pine that stands on (x, y). */
export function pine(x: number, y: number, height: number): string {
  const side = [0.13, 0.68, 0.05, 0.69, 0.2, 0.42, 0.09, 0.44, 0.28, 0.12, 0.03, 0.15, 0.03, -0.2];
  const points = (sign: number): string[] =>
    side.flatMap((across, at) => (at % 2 ? [] : `${x + sign * across * height} ${y - (side[at + 1] ?? 0) * height}`));
  return `M${x} ${y - height}L${[...points(1), ...points(-1).reverse()].join("L")}z`;
}

/** The outline of a battlemented tower that stands on (x, y). */
export function turret(x: number, y: number, width: number, height: number): string {
  const tooth = (width * 1.2) / 5;
  const notch = `h${tooth}v${tooth}h${tooth}v${-tooth}`;
  const shaft = height - 3 * tooth;
  const corbel = width / 10;
  return `M${x - width / 2} ${y}v${-shaft}l${-corbel} ${-tooth}v${-2 * tooth}${notch}${notch}h${tooth}v${2 * tooth}l${-corbel} ${tooth}v${shaft}z`;
}

/** The outline of an arched window or gate whose sill is centred on (x, y). */
export function arch(x: number, y: number, width: number, height: number): string {
  return `M${x - width / 2} ${y}v${width / 2 - height}a1 1 0 0 1 ${width} 0V${y}z`;
}
