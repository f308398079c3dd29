import { type Metadata, Schema, TypeContext } from "@colyseus/schema";
import { block, fieldName, literal, paragraphs, sourceFile } from "./csharp.ts";

/** Named in full, so that no state class can shadow the SDK's. */
const SDK = "global::Colyseus.Schema";
const PRIMITIVES = new Map([
  ["string", "string"],
  ["boolean", "bool"],
  ["number", "double"],
  ["float32", "double"],
  ["float64", "double"],
  ["int8", "sbyte"],
  ["uint8", "byte"],
  ["int16", "short"],
  ["uint16", "ushort"],
  ["int32", "int"],
  ["uint32", "uint"],
  ["int64", "long"],
  ["uint64", "ulong"],
]);
const COLLECTIONS = new Map([
  ["array", "ArraySchema"],
  ["map", "MapSchema"],
]);

type SchemaClass = typeof Schema;
type Element = string | SchemaClass;
type Quantized = { min: number; max: number; bits: number; wrap: boolean };
type FieldType = Element | Record<string, Element> | { quantized: Quantized };

interface Declaration {
  type: string;
  /** The `Type` attribute's arguments after the index. */
  wire: string;
  initial?: string;
}

/**
 * A C# class for each schema that these roots can hold, by class name. The running classes are read, and not their
 * source, so that inherited, spread and `.noSync()` fields leave the indexes just as the encoder has them.
 */
export function stateSources(roots: (new () => Schema)[]): Map<string, string> {
  const classes = new Set(roots.flatMap((root) => [...new TypeContext(root as SchemaClass).schemas.keys()]));
  const sources = new Map<string, string>();
  for (const schemaClass of classes) {
    if (sources.has(schemaClass.name)) throw new Error(`Two schemas are named "${schemaClass.name}".`);
    sources.set(fieldName(schemaClass.name), sourceFile([], classOf(schemaClass)));
  }
  return sources;
}

function classOf(schemaClass: SchemaClass): string[] {
  const parent: SchemaClass = Object.getPrototypeOf(schemaClass);
  const inherited = parent === Schema ? 0 : fieldsOf(parent).length;
  const defaults = new schemaClass() as unknown as Record<string, unknown>;
  const fields = fieldsOf(schemaClass).map(([name, type], index) => {
    const declaration = declarationOf(type, defaults[name]);
    if (!declaration) throw new Error(`${schemaClass.name}.${name} has a type that the Unity SDK cannot decode.`);
    return [
      `[${SDK}.Type(${index}, ${declaration.wire})]`,
      `public ${declaration.type} ${fieldName(name)}${declaration.initial ? ` = ${declaration.initial}` : ""};`,
    ];
  });
  // Only the decoder's reflection calls the constructor, which Unity's code stripping cannot see.
  const keptConstructor = [
    "#if UNITY_5_3_OR_NEWER",
    "[global::UnityEngine.Scripting.Preserve]",
    "#endif",
    `public ${schemaClass.name}() { }`,
  ];
  const head = `public partial class ${schemaClass.name} : ${parent === Schema ? `${SDK}.Schema` : parent.name}`;
  return block(head, paragraphs([keptConstructor, ...fields.slice(inherited)]));
}

/** In the order of their indexes, inherited ones first. */
function fieldsOf(schemaClass: SchemaClass): [string, FieldType][] {
  const metadata = schemaClass[Symbol.metadata] as Metadata;
  const fields: [string, FieldType][] = [];
  // Counted, because a deprecated field keeps its index but is not enumerable.
  for (let field = metadata[0]; field; field = metadata[fields.length])
    fields.push([field.name, field.type as FieldType]);
  return fields;
}

function declarationOf(type: FieldType, value: unknown): Declaration | undefined {
  const isPlain = typeof value === "string" || typeof value === "boolean" || Number.isFinite(value);
  const initial = isPlain ? literal(value as string | number | boolean) : undefined;
  if (typeof type === "function") return { type: type.name, wire: `"ref", typeof(${type.name})` };
  if (typeof type === "string") {
    const primitive = PRIMITIVES.get(type);
    return primitive ? { type: primitive, wire: literal(type), initial } : undefined;
  }
  if ("quantized" in type) {
    const { min, max, bits, wrap } = type.quantized as Quantized;
    const range = `QuantizeMin = ${min}, QuantizeMax = ${max}, QuantizeBits = ${bits}, QuantizeWrap = ${wrap}`;
    return { type: "double", wire: `"quantized", ${range}`, initial };
  }
  return collectionOf(...(Object.entries(type)[0] as [string, Element]));
}

function collectionOf(kind: string, element: Element): Declaration | undefined {
  const collection = COLLECTIONS.get(kind);
  const elementType = typeof element === "string" ? PRIMITIVES.get(element) : element.name;
  if (!collection || !elementType) return undefined;
  const type = `${SDK}.${collection}<${elementType}>`;
  const primitive = typeof element === "string" ? `, ${literal(element)}` : "";
  return { type, wire: `${literal(kind)}, typeof(${type})${primitive}`, initial: `new ${type}()` };
}
