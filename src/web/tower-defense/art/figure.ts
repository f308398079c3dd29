/** A filled SVG path. It is outlined unless it is a `"flat"` detail. */
export type Shape = readonly [color: string, path: string, style?: "flat"];

/** Shapes from back to front, in lane pixels around the origin. */
export type Figure = readonly Shape[];

export const OUTLINE = "#17121f";
export const SHADOW = "#0b081455";

export function oval(x: number, y: number, width: number, height = width): string {
  return `M${x - width} ${y}a${width} ${height} 0 1 0 ${2 * width} 0a${width} ${height} 0 1 0 ${-2 * width} 0z`;
}

export function box(x: number, y: number, width: number, height: number): string {
  return `M${x} ${y}h${width}v${height}h${-width}z`;
}

/** A star, or with equal radii a polygon of twice as many corners. */
export function star(points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: 2 * points }, (_, index) => {
    const radius = index % 2 === 0 ? outer : inner;
    const angle = (index * Math.PI) / points;
    return `${radius * Math.cos(angle)} ${radius * Math.sin(angle)}`;
  });
  return `M${corners.join("L")}z`;
}

export function paint(context: CanvasRenderingContext2D, figure: Figure): void {
  context.lineJoin = "round";
  context.lineWidth = 3.2;
  context.strokeStyle = OUTLINE;
  for (const [color, outline, style] of figure) {
    const path = new Path2D(outline);
    context.fillStyle = color;
    if (style !== "flat") context.stroke(path);
    context.fill(path);
  }
}
