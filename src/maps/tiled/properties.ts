import type { MarkProperties } from "../../engine/space/map.ts";
import { Allowance, MAX_PROPERTIES, MAX_PROPERTY_DEPTH } from "../limits.ts";
import { parse, quoted, within } from "../messages.ts";
import { fold, TiledProperty } from "./format.ts";
import type { TiledClass } from "./project.ts";

/** A long name counts as one property for each so many characters. */
const NAME_LENGTH = 64;

type Values = Map<string, MarkProperties[string]>;

/** The properties set in one place: on a class, a tile, a template or an object. */
export interface Properties {
  values: Values;
  collides?: boolean;
}

export const NO_PROPERTIES: Properties = { values: new Map() };

/** In a chain of inheritance, later properties override earlier ones. */
export function collidesOf(chain: Properties[]): boolean | undefined {
  return chain.findLast(({ collides }) => collides !== undefined)?.collides;
}

/** Reads the custom properties of one map, and those that the classes of its project give. */
export class PropertyReader {
  readonly #classes: Map<string, TiledClass>;
  readonly #byClass = new Map<string, Properties>();
  readonly #count = new Allowance(MAX_PROPERTIES, `the map has over ${MAX_PROPERTIES} properties, with inherited ones`);

  constructor(classes = new Map<string, TiledClass>()) {
    this.#classes = classes;
  }

  read(entries: unknown, depth = 0): Properties {
    if (!entries) return NO_PROPERTIES;
    const values: Values = new Map();
    // Tiled 1.1 wrote a record in place of the list.
    const list = Array.isArray(entries) ? entries : Object.entries(entries).map(([name, value]) => ({ name, value }));
    for (const entry of list) {
      const { name, value, propertytype, propertyType } = within("property", () => parse(TiledProperty, entry));
      const defaults = this.#members(propertytype ?? propertyType ?? "", depth + 1);
      for (const [member, preset] of defaults.values) this.#add(values, `${name}.${member}`, preset, depth);
      this.#add(values, name, value, depth);
    }
    const flags = [...values].filter(([name]) => fold(name) === "collides").map(([, value]) => isTrue(value));
    return { values, collides: flags.length > 0 ? flags.includes(true) : undefined };
  }

  /** What a class gives to a thing that is used in one of these ways. */
  ofClass(name: string, ...uses: ("object" | "tile" | "layer")[]): Properties {
    const useAs = this.#classes.get(name)?.useAs;
    if (useAs && !uses.some((use) => useAs.includes(use))) return NO_PROPERTIES;
    return within(`class ${quoted(name)}`, () => this.#members(name, 0));
  }

  /** Frozen, since every match on the map shares it. */
  merge(chain: Properties[]): MarkProperties {
    for (const { values } of chain) this.#count.spend(values.size);
    return Object.freeze(Object.fromEntries(chain.flatMap(({ values }) => [...values])));
  }

  #members(name: string, depth: number): Properties {
    const found = this.#classes.get(name);
    if (!found) return NO_PROPERTIES;
    checkDepth(depth);
    const members = this.#byClass.get(name) ?? this.read(found.members, depth);
    this.#byClass.set(name, members);
    return members;
  }

  #add(values: Values, name: string, value: unknown, depth: number): void {
    checkDepth(depth);
    this.#count.spend(1 + Math.floor(name.length / NAME_LENGTH));
    if (typeof value === "string" || typeof value === "number" || typeof value === "boolean") {
      values.set(name, value);
      return;
    }
    for (const [key, member] of Object.entries<{ value?: unknown } | null>(Object(value))) {
      // A list's item has its type beside its value.
      this.#add(values, `${name}.${key}`, Array.isArray(value) ? (member?.value ?? member) : member, depth + 1);
    }
  }
}

function checkDepth(depth: number): void {
  if (depth > MAX_PROPERTY_DEPTH) throw new Error(`properties are nested over ${MAX_PROPERTY_DEPTH} deep`);
}

function isTrue(value: unknown): boolean {
  return ["true", "1"].includes(fold(String(value)));
}
