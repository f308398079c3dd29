import type { Element } from "./xml.ts";

type Json = Record<string, unknown>;

const NUMERIC_ATTRIBUTES = /^(id|gid|firstgid|x|y|offset[xy]|(tile)?(width|height)|rotation)$/;
const LAYER_TYPES = new Map([
  ["layer", "tilelayer"],
  ["objectgroup", "objectgroup"],
  ["group", "group"],
]);

/** Turns a map, tileset or template in Tiled's XML into Tiled's JSON, so that one reader serves both. */
export function jsonFromTmx(root: Element): Json {
  if (root.tag === "tileset") return tileset(root);
  if (root.tag === "template") {
    return { object: all(root, "object").map(object)[0], tileset: all(root, "tileset").map(tileset)[0] };
  }
  return {
    ...fields(root),
    type: root.tag,
    infinite: root.attributes.infinite === "1",
    tilesets: all(root, "tileset").map(tileset),
    layers: layers(root),
  };
}

function all(parent: Element, tag: string): Element[] {
  return parent.children.filter((child) => child.tag === tag);
}

/** `Number` alone would read a gap as 0. */
function numberOf(text: string | undefined): number {
  return text?.trim() ? Number(text) : Number.NaN;
}

function fields({ attributes }: Element): Json {
  return Object.fromEntries(
    Object.entries(attributes).map(([name, text]) => [name, NUMERIC_ATTRIBUTES.test(name) ? numberOf(text) : text]),
  );
}

function tileset(element: Element): Json {
  const tiles = all(element, "tile").map((tile) => ({
    ...fields(tile),
    properties: all(tile, "properties").flatMap((group) => all(group, "property").map(fields)),
  }));
  return { ...fields(element), type: "tileset", tiles };
}

function layers(parent: Element): Json[] {
  return parent.children
    .filter((child) => LAYER_TYPES.has(child.tag))
    .map((layer) => ({
      ...fields(layer),
      ...all(layer, "data").map(layerData)[0],
      type: LAYER_TYPES.get(layer.tag),
      layers: layers(layer),
      objects: all(layer, "object").map(object),
    }));
}

function layerData(data: Element): Json {
  const { encoding, compression } = data.attributes;
  const tilesOf = (holder: Element): string | number[] => {
    if (encoding === "base64") return holder.text;
    if (encoding === "csv") return holder.text === "" ? [] : holder.text.split(",").map(numberOf);
    return all(holder, "tile").map((tile) => numberOf(tile.attributes.gid ?? "0"));
  };
  const chunks = all(data, "chunk").map((chunk) => ({ ...fields(chunk), data: tilesOf(chunk) }));
  return { compression, chunks, data: tilesOf(data) };
}

function object(element: Element): Json {
  const shapes = element.children.map(({ tag, attributes: { points } }) => [tag, points ? pointsOf(points) : true]);
  return { ...fields(element), ...Object.fromEntries(shapes) };
}

function pointsOf(text: string): Json[] {
  return text.split(/\s+/).map((pair) => {
    const [x, y] = pair.split(",").map(numberOf);
    return { x, y };
  });
}
