// What the snapshot needs to know of @colyseus/schema's classes and instances.
import { $changes, $values, type ChangeTree, Metadata, type Schema } from "@colyseus/schema";
import { type ScalarType, scalarType, type WriteScalar } from "./scalars.ts";

/** The tag of a plain `.view()`. */
const DEFAULT_VIEW_TAG = -1;

export type Shape =
  | { kind: "scalar"; type: ScalarType }
  | { kind: "schema"; type: typeof Schema }
  | { kind: "array" | "map" | "set"; element: Shape };

/** A `viewed` field comes with an entity that is shown. One with a tag of its own does not. */
export type Privacy = "public" | "viewed" | "tagged";

export interface Field {
  name: string;
  index: number;
  shape: Shape;
  privacy: Privacy;
}

const fieldsByClass = new WeakMap<object, Field[]>();

export function trackerOf(source: object): ChangeTree {
  return source[$changes] as ChangeTree;
}

export function fieldsOf(source: object): Field[] {
  let fields = fieldsByClass.get(source.constructor);
  if (fields) return fields;
  const { names, types, tags, encoders, metadata } = trackerOf(source).encDescriptor;
  fields = names.flatMap((name, index): Field[] => {
    if (name === undefined) return [];
    const tag = tags[index] ?? (Metadata.hasStreamAtIndex(metadata, index) ? DEFAULT_VIEW_TAG : undefined);
    const privacy = tag === undefined ? "public" : tag === DEFAULT_VIEW_TAG ? "viewed" : "tagged";
    return [{ name, index, shape: shapeOf(types[index], encoders[index]), privacy }];
  });
  fieldsByClass.set(source.constructor, fields);
  return fields;
}

/** A schema's values, by the index of their field. */
export function valuesOf(source: object): unknown[] {
  return Reflect.get(source, $values);
}

function shapeOf(type: string | object, write?: WriteScalar): Shape {
  if (typeof type === "string") return { kind: "scalar", type: scalarType(type, write) };
  if (typeof type === "function") return { kind: "schema", type: type as typeof Schema };
  const [kind, element] = Object.entries(type)[0] as [string, string | object];
  if (kind === "quantized") return { kind: "scalar", type: scalarType(kind, write) };
  return { kind: kind === "array" || kind === "map" ? kind : "set", element: shapeOf(element) };
}
