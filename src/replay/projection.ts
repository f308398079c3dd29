import { Metadata } from "@colyseus/schema";
import type { EntityType } from "./format.ts";
import { Node, type Tree, type Value } from "./tree.ts";

/** As in a live room: nothing, only the entries that are shown, all but `.view()` fields, or those too. */
type Access = "none" | "shown" | "public" | "all";
type Entity = Record<string, unknown>;

export type StateClass = new () => object;

/** Copies a tree into the objects that screens read, as much of it as one player was sent, or all. */
export class Projection {
  readonly #shown = new Set<Node>();
  /** Everything that holds what is shown. */
  readonly #holders = new Set<Node>();
  readonly #owner: Value;

  constructor(
    private readonly tree: Tree,
    private readonly playerId: string | undefined,
    private readonly withNames: (text: string) => string,
  ) {
    if (playerId === undefined) return;
    const { root } = tree;
    const players = root.items[(root.kind as EntityType).fields.findIndex(([name]) => name === "players")];
    this.#owner = players instanceof Node ? players.entries?.get(playerId) : undefined;
    for (const node of [...tree.shownTo(playerId), this.#owner]) {
      if (!(node instanceof Node)) continue;
      this.#shown.add(node);
      for (let next = node.parent; next && !this.#holders.has(next); next = next.parent) this.#holders.add(next);
    }
  }

  /** Changes `state` in place. Fields that `State` has and the recording lacks get their defaults. */
  into(state: object, State: StateClass | undefined): void {
    this.#copy(this.tree.root, "public", state, State);
  }

  /** `declared` is the value's type in today's classes, if they still have it. */
  #copy(value: Value, access: Access, old: unknown, declared: unknown): unknown {
    if (access === "none") return undefined;
    if (!(value instanceof Node)) return typeof value === "string" ? this.withNames(value) : value;
    if (typeof value.kind === "object") return this.#copyEntity(value, value.kind, access, old, declared);
    const element = declared instanceof Object ? Object.values(declared)[0] : undefined;
    const accessTo = (item: Value): Access => this.#accessTo(value, access, "public", item);
    if (value.kind === "map") {
      const map: Map<string, unknown> = old instanceof Map ? old : new Map();
      const entries = [...(value.entries ?? [])].map(([recorded, item]) => {
        const key = this.withNames(String(recorded));
        return [key, this.#copy(item, accessTo(item), map.get(key), element)] as const;
      });
      map.clear();
      for (const [key, item] of entries) if (item !== undefined) map.set(key, item);
      return map;
    }
    const array: unknown[] = Array.isArray(old) ? old : [];
    const items = [...(value.entries ?? value.items).values()].filter((item) => accessTo(item) !== "none");
    array.length = items.length;
    for (const [at, item] of items.entries()) array[at] = this.#copy(item, accessTo(item), array[at], element);
    return array;
  }

  #copyEntity(node: Node, type: EntityType, access: Access, old: unknown, declared: unknown): Entity {
    const entity = (old && Object.getPrototypeOf(old) === Object.prototype ? old : {}) as Entity;
    const { fields, added } = compare(type, declared);
    // The same key may hold another class than it did.
    if (typeOf.get(entity) !== type) {
      for (const name in entity) if (!type.fields.some(([field]) => field === name)) delete entity[name];
      typeOf.set(entity, type);
    }
    type.fields.forEach(([name, , privacy], at) => {
      const value = node.items[at];
      entity[name] = this.#copy(value, this.#accessTo(node, access, privacy, value), entity[name], fields[name]);
    });
    return Object.assign(entity, added);
  }

  #accessTo(holder: Node, access: Access, privacy: string, value: Value): Access {
    if (value === undefined) return "none";
    if (this.playerId === undefined) return "all";
    const isGiven = privacy === "public" ? access !== "shown" : privacy === "viewed" && access === "all";
    if (!(value instanceof Node)) return isGiven ? "all" : "none";
    const isCollection = typeof value.kind === "string";
    if (!isGiven && !this.#shown.has(value) && !this.#holders.has(value))
      return isCollection && !isPlayer(holder) ? "shown" : "none";
    if (isPlayer(value)) return value === this.#owner ? "all" : "public";
    if ((isGiven && access === "all") || this.#shown.has(value)) return "all";
    return isCollection && !isGiven ? "shown" : "public";
  }
}

function isPlayer({ kind }: Node): boolean {
  return typeof kind === "object" && kind.isPlayer;
}

/** Today's class beside the recorded one: the types of its fields, and the defaults of those that it has gained. */
interface Comparison {
  fields: Entity;
  added: Entity;
}

const NO_CLASS: Comparison = { fields: {}, added: {} };
const typeOf = new WeakMap<Entity, EntityType>();
const comparisons = new WeakMap<EntityType, Comparison & { declared: unknown }>();

function compare(type: EntityType, declared: unknown): Comparison {
  if (typeof declared !== "function") return NO_CLASS;
  const known = comparisons.get(type);
  if (known?.declared === declared) return known;
  const fields: Entity = Metadata.getFields(declared);
  const fresh = new (declared as StateClass)();
  const names = Object.keys(fields).filter((name) => !type.fields.some(([field]) => field === name));
  const added = Object.fromEntries(names.map((name) => [name, Reflect.get(fresh, name)]));
  comparisons.set(type, { declared, fields, added });
  return { fields, added };
}
