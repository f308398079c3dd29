import { XMLParser } from "fast-xml-parser";
import { MAX_GROUP_DEPTH } from "../limits.ts";

export interface Element {
  tag: string;
  attributes: Record<string, string>;
  children: Element[];
  text: string;
}

/** The parser's form of an element: one key for the tag and its content, and `:@` for the attributes. */
type Node = Record<string, unknown> & { ":@"?: Record<string, string>; "#text"?: string };

const parser = new XMLParser({
  preserveOrder: true,
  ignoreAttributes: false,
  attributeNamePrefix: "",
  parseTagValue: false,
  // A property's text keeps its spaces, and Tiled writes a tab in it as `&#9;`.
  trimValues: false,
  htmlEntities: true,
  ignorePiTags: true,
  maxNestedTags: 2 * MAX_GROUP_DEPTH,
});

/** The root element of a well-formed document. */
export function parseXml(text: string): Element {
  if (text.includes("<!ENTITY")) throw new Error("it declares entities, which Tiled never does");
  const [root] = elementsOf(parser.parse(text, true));
  if (!root) throw new Error("it has no root element");
  return root;
}

function elementsOf(nodes: Node[]): Element[] {
  return nodes.flatMap(({ ":@": attributes = {}, "#text": _text, ...tagged }) =>
    Object.entries(tagged as Record<string, Node[]>).map(([tag, content]) => ({
      tag,
      attributes,
      children: elementsOf(content),
      text: content.map((node) => node["#text"] ?? "").join(""),
    })),
  );
}
