import { check } from "./errors.ts";
import type { Change, Encoded, EntityType, Frame } from "./format.ts";

export type Value = undefined | boolean | number | bigint | string | Node;

const COLLECTIONS = ["map", "set", "array"];
const MAX_FIELDS = 64;
const MAX_NODES = 1_000_000;
/** Entries that the splices of one tree may move, so that no file keeps a page busy for long. */
const MAX_MOVES = 2 ** 30;

/** An entity or a collection of the recorded state. */
export class Node {
  /** An entity's fields in the order of its type, or an array's items. */
  items: Value[] = [];
  /** Those of a map or a set. */
  readonly entries: Map<Encoded, Value> | undefined;

  constructor(
    readonly kind: EntityType | string,
    readonly parent: Node | undefined,
  ) {
    if (kind === "map" || kind === "set") this.entries = new Map();
  }
}

/** The whole state, as frames build it up from the last one that held all of it. */
export class Tree {
  root!: Node;
  readonly #types: EntityType[] = [];
  readonly #nodes: Node[] = [];
  readonly #secretNodes: Node[] = [];
  readonly #seen = new Map<string, Set<number>>();
  #moves = 0;

  apply({ types = [], state, changes = [], secrets = [], seen = [] }: Frame): void {
    for (const type of types) {
      check(type.fields.length <= MAX_FIELDS);
      check(type.fields.every(([name]) => typeof name === "string" && name !== "__proto__"));
      this.#types.push(type);
    }
    if (!this.root) {
      const root = this.#decode(state ?? null, undefined, this.#nodes);
      check(root instanceof Node && typeof root.kind === "object");
      this.root = root;
    }
    for (const change of changes) this.#change(change, this.#nodes);
    for (const change of secrets) this.#change(change, this.#secretNodes);
    for (const [playerId, shown, hidden] of seen) {
      const ids = this.#seen.get(playerId) ?? new Set();
      this.#seen.set(playerId, ids);
      for (const id of shown) ids.add(id);
      for (const id of hidden) ids.delete(id);
    }
  }

  /** The entities that the game's `view` shows this player. */
  shownTo(playerId: string): Node[] {
    return [...(this.#seen.get(playerId) ?? [])].flatMap((id) => this.#node(id) ?? []);
  }

  #node(id: number): Node | undefined {
    check(Number.isInteger(id));
    return id < 0 ? this.#secretNodes[-id - 1] : this.#nodes[id];
  }

  #change(change: Change, made: Node[]): void {
    const node = this.#node(change[0]);
    check(node);
    if (node.kind !== "array") {
      this.#assign(node, change, made);
      return;
    }
    for (const [start, count, ...values] of change.slice(1) as [number, number, ...Encoded[]][]) {
      this.#moves += node.items.length;
      check(start >= 0 && count >= 0 && start + count <= node.items.length && this.#moves < MAX_MOVES);
      const inserted = values.map((value) => this.#decode(value, node, made));
      node.items = node.items.slice(0, start).concat(inserted, node.items.slice(start + count));
    }
  }

  /** `list` has keys and values in turn, from its second item on. */
  #assign(node: Node, list: Encoded[], made: Node[]): void {
    const { entries, items } = node;
    for (let at = 1; at < list.length; at += 2) {
      const key = list[at] as number;
      const encoded = list[at + 1] as Encoded;
      const before = entries ? entries.get(key) : items[key];
      const isDifference = Number.isInteger(encoded) && Number.isInteger(before);
      const value = isDifference ? (before as number) + (encoded as number) : this.#decode(encoded, node, made);
      if (!entries) {
        check(Number.isInteger(key) && key in items);
        items[key] = value;
      } else if (value === undefined) entries.delete(key);
      else entries.set(key, value);
    }
  }

  #decode(encoded: Encoded, parent: Node | undefined, made: Node[]): Value {
    if (encoded === null) return undefined;
    if (typeof encoded !== "object") return encoded;
    if (!Array.isArray(encoded)) return "bigint" in encoded ? BigInt(encoded.bigint) : Number(encoded.number);
    const [head] = encoded;
    const kind = typeof head === "number" ? this.#types[head] : COLLECTIONS.find((name) => name === head);
    check(kind && made.length < MAX_NODES);
    const node = new Node(kind, parent);
    made.push(node);
    if (node.entries) this.#assign(node, encoded, made);
    else node.items = encoded.slice(1).map((item) => this.#decode(item, node, made));
    check(typeof kind === "string" || kind.fields.length === node.items.length);
    return node;
  }
}
