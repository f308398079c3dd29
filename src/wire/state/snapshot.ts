import type { ArraySchema, Encoder } from "@colyseus/schema";
import { wholeScore } from "../../engine/outcome.ts";
import { Assignments } from "./assignments.ts";
import { Branch, Slot, type Value } from "./branch.ts";
import { type Shape, trackerOf, valuesOf } from "./shapes.ts";

/**
 * The state as it was last sent, and how that differs from the version before. It compares values, because the
 * encoder's own record of operations goes wrong when an array is reordered or a key returns within one patch.
 */
export class Snapshot {
  readonly root: Branch;
  version = 0;
  /** The schemas and collections that came, went or moved in this version. */
  relocated: object[] = [];
  readonly #assignments: Assignments;
  readonly #branchesOf = new WeakMap<object, Branch[]>();
  #touched: Branch[] = [];
  #lastId = 0;
  #faults: string[] = [];

  constructor(
    readonly encoder: Encoder,
    private readonly Player: object,
  ) {
    const { state } = encoder;
    this.root = new Branch(0, state, false, new Slot("", 0, { kind: "schema", type: state.constructor }));
    this.#branchesOf.set(state, [this.root]);
    this.#assignments = new Assignments(encoder, (source) => this.#branchesOf.has(source));
    this.#assignments.follow(state);
  }

  /** Takes the next version. Returns a line for each value that cannot be sent, and leaves those out. */
  update(): string[] {
    for (const branch of this.#touched) {
      branch.touched = [];
      branch.formerSlots = undefined;
    }
    this.#touched = [];
    this.#faults = [];
    this.relocated = [];
    this.version++;

    const byDepth: Branch[][] = [];
    for (const source of this.#assignments.take()) {
      for (const branch of this.#branchesOf.get(source) ?? []) {
        while (byDepth.length <= branch.depth) byDepth.push([]);
        byDepth[branch.depth]?.push(branch);
      }
    }
    // Holders go first: what they have lost is not read, whatever its last values were.
    for (const branches of byDepth) for (const branch of branches) if (!branch.isGone) this.#read(branch);
    return this.#faults;
  }

  /** Where an entity lives. Fields that point to it, and deeper collections that list it, do not count. */
  homesOf(entity: object): Branch[] {
    const branches = this.#branchesOf.get(entity) ?? [];
    if (branches.length < 2) return branches;
    const listed = branches.filter((branch) => branch.parent?.shape.kind !== "schema");
    const candidates = listed.length > 0 ? listed : branches;
    const depth = Math.min(...candidates.map((branch) => branch.depth));
    return candidates.filter((branch) => branch.depth === depth);
  }

  #read(branch: Branch): void {
    const { shape } = branch;
    if (shape.kind === "array") this.#readArray(branch, shape.element);
    else if ("element" in shape) this.#readEntries(branch, shape.element);
    else this.#readFields(branch);
  }

  /** Call before a branch records a change. */
  #touch(branch: Branch): void {
    if (branch.isTouched) return;
    this.#touched.push(branch);
    if (!branch.parent || branch.place.changedAt === this.version) return;
    this.#touch(branch.parent);
    branch.parent.touched.push(branch.place);
  }

  #readFields(branch: Branch): void {
    const values = valuesOf(branch.source);
    for (const slot of branch.slots) if (values[slot.index] !== slot.raw) this.#set(branch, slot, values[slot.index]);
  }

  #readEntries(branch: Branch, element: Shape): void {
    const source = branch.source as Map<string | number, unknown>;
    const slotsByKey = branch.slotsByKey ?? new Map<string | number, Slot>();
    // A set has no `get`, and its entries are keyed by index.
    const entries = branch.shape.kind === "map" ? source : new Map(source.entries());
    for (const slot of slotsByKey.values()) {
      const raw = entries.get(slot.key);
      if (raw === slot.raw) continue;
      this.#set(branch, slot, raw);
      if (raw === undefined) slotsByKey.delete(slot.key);
    }
    if (entries.size > slotsByKey.size) {
      for (const key of entries.keys()) {
        if (slotsByKey.has(key)) continue;
        const slot = new Slot(key, branch.nextIndex++, element);
        slotsByKey.set(key, slot);
        this.#set(branch, slot, entries.get(key));
      }
    }
    branch.slotsByKey = slotsByKey;
    branch.slots = [...branch.touched.filter((slot) => slot.raw === undefined), ...slotsByKey.values()];
  }

  #readArray(branch: Branch, element: Shape): void {
    const items = (branch.source as ArraySchema).toArray();
    const { slots } = branch;
    if (items.length === slots.length && slots.every((slot, index) => slot.raw === items[index])) return;

    const spare = new Map<unknown, Slot[]>();
    for (const slot of slots) if (!spare.get(slot.raw)?.push(slot)) spare.set(slot.raw, [slot]);
    this.#touch(branch);
    branch.formerSlots = slots;
    branch.slots = Array.from(items, (raw, index) => {
      const slot = spare.get(raw)?.shift() ?? new Slot(index, index, element);
      if (raw === undefined) this.#faults.push(`${branch.pathTo(index)} is a gap in an array`);
      else if (raw !== slot.raw) this.#set(branch, slot, raw);
      return slot;
    });
    for (const unused of spare.values()) for (const slot of unused) this.#forget(slot.value);
  }

  #set(branch: Branch, slot: Slot, raw: unknown): void {
    slot.raw = raw;
    const isEmpty = raw === undefined || raw === null;
    const value = isEmpty ? undefined : this.#valueFor(branch, slot, raw);
    if ((value === undefined && !isEmpty) || Object.is(value, slot.value)) return;
    this.#forget(slot.value);
    slot.former = slot.value;
    slot.value = value;
    slot.changedAt = this.version;
    this.#touch(branch);
    branch.touched.push(slot);
    if (value instanceof Branch) this.#read(value);
  }

  #valueFor(parent: Branch, slot: Slot, raw: unknown): Value {
    const { key, shape } = slot;
    if (shape.kind === "scalar") {
      // Any score is allowed, and is shown as the result will store it.
      const value = parent.isPlayer && key === "score" ? wholeScore(raw) : shape.type.fit(raw);
      if (value === undefined)
        this.#faults.push(`${parent.pathTo(key)} is ${raw}, which ${shape.type.name} cannot hold`);
      return value;
    }
    const source = raw as object;
    let holder: Branch | undefined = parent;
    while (holder && holder.source !== source) holder = holder.parent;
    if (holder || !trackerOf(source)) {
      this.#faults.push(
        `${parent.pathTo(key)} ${holder ? "contains itself; refer to it by its id" : "is not a schema"}`,
      );
      return undefined;
    }
    const isPlayer = source.constructor === this.Player;
    const branch = new Branch(++this.#lastId, source, isPlayer, slot, parent);
    this.#branchesOf.set(source, [...(this.#branchesOf.get(source) ?? []), branch]);
    this.#assignments.follow(source);
    this.relocated.push(source);
    return branch;
  }

  #forget(value: Value): void {
    if (!(value instanceof Branch)) return;
    const others = this.#branchesOf.get(value.source)?.filter((branch) => branch !== value);
    if (others?.length) this.#branchesOf.set(value.source, others);
    else this.#branchesOf.delete(value.source);
    value.isGone = true;
    this.relocated.push(value.source);
    for (const slot of value.slots) this.#forget(slot.value);
  }
}
