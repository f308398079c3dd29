import type { Scalar } from "./scalars.ts";
import { fieldsOf, type Privacy, type Shape } from "./shapes.ts";

export type Value = Scalar | Branch | undefined;

/** A field of a schema, or an entry of a collection. */
export class Slot {
  /** What the rules put here. */
  raw: unknown;
  value: Value;
  /** The value before the version `changedAt`. */
  former: Value;
  changedAt = 0;
  /** Whether it was ever sent, other than to a player as their own. */
  wasShared = false;

  constructor(
    readonly key: string | number,
    /** What patches call it by, except in an array. */
    readonly index: number,
    readonly shape: Shape,
    readonly privacy: Privacy = "public",
  ) {}
}

/** A schema or a collection at one place in the state. Moved elsewhere, it is a new branch, and clients get it anew. */
export class Branch {
  readonly shape: Shape;
  readonly depth: number;
  slots: Slot[];
  /** The slots that changed in this version, or that hold something which did. */
  touched: Slot[] = [];
  /** An array's slots before this version, if it changed them. */
  formerSlots: Slot[] | undefined;
  slotsByKey: Map<string | number, Slot> | undefined;
  nextIndex = 0;
  isGone = false;

  constructor(
    readonly id: number,
    readonly source: object,
    readonly isPlayer: boolean,
    /** The parent's slot that holds it. */
    readonly place: Slot,
    readonly parent?: Branch,
  ) {
    this.shape = place.shape;
    this.depth = parent ? parent.depth + 1 : 0;
    const fields = this.shape.kind === "schema" ? fieldsOf(source) : [];
    this.slots = fields.map(({ name, index, shape, privacy }) => new Slot(name, index, shape, privacy));
  }

  get isTouched(): boolean {
    return this.touched.length > 0 || this.formerSlots !== undefined;
  }

  pathTo(key: string | number): string {
    return `${this.parent?.pathTo(this.place.key) ?? "state"}.${key}`;
  }
}
