/** An SVG path in a box of 100 by 100, filled and outlined. `flat` leaves the outline off. */
export type Shape = readonly [color: string, path: string, style?: "flat"];
/** Drawn first to last, as an icon in the page or a texture in the playfield. */
export type Picture = readonly Shape[];

export const OUTLINE = { color: "#17121f", width: 3.5 };

export function oval(x: number, y: number, radiusX: number, radiusY = radiusX): string {
  const half = `a${radiusX} ${radiusY} 0 1 0`;
  return `M${x - radiusX} ${y}${half} ${2 * radiusX} 0${half} ${-2 * radiusX} 0z`;
}

export function paint(context: CanvasRenderingContext2D, picture: Picture): void {
  Object.assign(context, { strokeStyle: OUTLINE.color, lineWidth: OUTLINE.width, lineJoin: "round" });
  for (const [color, outline, style] of picture) {
    const path = new Path2D(outline);
    context.fillStyle = color;
    context.fill(path);
    if (style !== "flat") context.stroke(path);
  }
}
