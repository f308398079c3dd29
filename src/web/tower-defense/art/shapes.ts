import { box, type Shape } from "../../kit/drawing/figure.ts";

/** Where a tower stands, below its centre. */
export const GROUND = 14;

/** A wall that narrows from `footHalf` at `bottom` to `topHalf` at `top`, round at the foot. */
export function taper(footHalf: number, topHalf: number, top: number, bottom = GROUND, x = 0): string {
  return `M${x - footHalf} ${bottom}L${x - topHalf} ${top}H${x + topHalf}L${x + footHalf} ${bottom}Q${x} ${bottom + footHalf / 2} ${x - footHalf} ${bottom}z`;
}

/** A tapered wall with its right side in shade. */
export function wall(color: string, footHalf: number, topHalf: number, top: number, bottom = GROUND, x = 0): Shape[] {
  const shade = `M${x + footHalf / 3} ${bottom + footHalf / 5}L${x + topHalf / 3} ${top}H${x + topHalf}L${x + footHalf} ${bottom}z`;
  return [
    [color, taper(footHalf, topHalf, top, bottom, x)],
    ["#17121f33", shade, "flat"],
  ];
}

export function battlements(half: number, y: number, teeth: number): string {
  const width = (2 * half) / (2 * teeth - 1);
  const tops = Array.from({ length: teeth }, (_, index) => box(-half + 2 * index * width, y - 5, width, 6));
  return box(-half, y, 2 * half, 7) + tops.join("");
}

export function spike(x: number, y: number, half: number, height: number, lean = 0): string {
  return `M${x - half} ${y}L${x + lean} ${y - height}L${x + half} ${y}z`;
}

/** The same part on the left and on the right. */
export function paired(part: (side: number) => string): string {
  return part(-1) + part(1);
}

/** `count` parts, `gap` apart, around 0. */
export function spread(count: number, gap: number, part: (offset: number) => string): string {
  return Array.from({ length: count }, (_, index) => part((index - (count - 1) / 2) * gap)).join("");
}
