import { Schema, TypeContext } from "@colyseus/schema";
import {
  type Element,
  type FieldType,
  fieldsOf,
  heldClasses,
  type Quantized,
  type SchemaClass,
} from "../protocol/schema-hash.ts";
import { block, fieldName, keptConstructor, literal, paragraphs } from "./syntax.ts";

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

type NameOf = (schemaClass: SchemaClass) => string;

interface Declaration {
  type: string;
  /** The `Type` attribute's arguments after the index. */
  wire: string;
  initial?: string;
}

/**
 * A C# class for each schema in these roots' handshakes, by class name. The running classes are read, and not their
 * source, so that inherited, spread and `.noSync()` fields leave the indexes just as the encoder has them.
 */
export function stateClasses(roots: (new () => Schema)[], takenNames: string[] = []): Map<string, string[]> {
  const own = heldClasses(roots);
  // A handshake also lists the other games in the process, and the SDK warns of each class that it does not find.
  const announced = roots.flatMap((root) => [...new TypeContext(root as SchemaClass).schemas.keys()]);
  const names = new Map<SchemaClass, string>();
  const isTaken = (name: string): boolean => [...takenNames, ...names.values()].includes(name);
  for (const schemaClass of new Set([...own, ...announced])) {
    let name = fieldName(schemaClass.name);
    if (own.includes(schemaClass) && isTaken(name)) {
      throw new Error(`Two classes would be named "${name}" in C#. Give the schema another name.`);
    }
    while (isTaken(name)) name += "_";
    names.set(schemaClass, name);
  }
  return new Map(Array.from(names, ([schemaClass, name]) => [name, classOf(schemaClass, (of) => names.get(of) ?? "")]));
}

function classOf(schemaClass: SchemaClass, nameOf: NameOf): string[] {
  const parent: SchemaClass = Object.getPrototypeOf(schemaClass);
  const inherited = parent === Schema ? 0 : fieldsOf(parent).length;
  const defaults = new schemaClass() as unknown as Record<string, unknown>;
  const fields = fieldsOf(schemaClass).map(([name, type], index) => {
    const declaration = declarationOf(type, defaults[name], nameOf);
    if (!declaration) throw new Error(`${schemaClass.name}.${name} has a type that the Unity SDK cannot decode.`);
    return [
      `[${SDK}.Type(${index}, ${declaration.wire})]`,
      `public ${declaration.type} ${fieldName(name)}${declaration.initial ? ` = ${declaration.initial}` : ""};`,
    ];
  });
  const head = `public partial class ${nameOf(schemaClass)} : ${parent === Schema ? `${SDK}.Schema` : nameOf(parent)}`;
  return block(head, paragraphs([keptConstructor(nameOf(schemaClass)), ...fields.slice(inherited)]));
}

function declarationOf(type: FieldType, value: unknown, nameOf: NameOf): Declaration | undefined {
  const isPlain = typeof value === "string" || typeof value === "boolean" || Number.isFinite(value);
  const initial = isPlain ? literal(value as string | number | boolean) : undefined;
  if (typeof type === "function") return { type: nameOf(type), wire: `"ref", typeof(${nameOf(type)})` };
  if (typeof type === "string") {
    const primitive = PRIMITIVES.get(type);
    return primitive ? { type: primitive, wire: literal(type), initial } : undefined;
  }
  if ("quantized" in type) {
    const { min, max, bits, wrap } = type.quantized as Quantized;
    const range = `QuantizeMin = ${min}, QuantizeMax = ${max}, QuantizeBits = ${bits}, QuantizeWrap = ${wrap}`;
    return { type: "double", wire: `"quantized", ${range}`, initial };
  }
  return collectionOf(...(Object.entries(type)[0] as [string, Element]), nameOf);
}

function collectionOf(kind: string, element: Element, nameOf: NameOf): Declaration | undefined {
  const collection = COLLECTIONS.get(kind);
  const elementType = typeof element === "string" ? PRIMITIVES.get(element) : nameOf(element);
  if (!collection || !elementType) return undefined;
  const type = `${SDK}.${collection}<${elementType}>`;
  const primitive = typeof element === "string" ? `, ${literal(element)}` : "";
  return { type, wire: `${literal(kind)}, typeof(${type})${primitive}`, initial: `new ${type}()` };
}
