/** A filled SVG path, with its game's outline unless it is a `"flat"` detail. A number makes it a line of that width. */
export type Shape = readonly [color: string, path: string, style?: "flat" | number];

/** Shapes from back to front. The same figure is a texture in the playfield and an icon in the page. */
export type Figure = readonly Shape[];

export interface Outline {
  width: number;
  /** Only its outer half then shows, which keeps small shapes whole. */
  isBehind?: boolean;
}

export const INK = "#17121f";

export function oval(x: number, y: number, radiusX: number, radiusY = radiusX): string {
  const half = `a${radiusX} ${radiusY} 0 1 0`;
  return `M${x - radiusX} ${y}${half} ${2 * radiusX} 0${half} ${-2 * radiusX} 0z`;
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

export function paint(context: CanvasRenderingContext2D, figure: Figure, outline?: Outline): void {
  context.lineCap = context.lineJoin = "round";
  for (const [color, text, style] of figure) {
    const path = new Path2D(text);
    const stroke = (strokeStyle: string, lineWidth: number): void =>
      Object.assign(context, { strokeStyle, lineWidth }).stroke(path);
    if (typeof style === "number") {
      stroke(color, style);
      continue;
    }
    const edge = style === "flat" ? undefined : outline;
    if (edge?.isBehind) stroke(INK, edge.width);
    Object.assign(context, { fillStyle: color }).fill(path);
    if (edge && !edge.isBehind) stroke(INK, edge.width);
  }
}
