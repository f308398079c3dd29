import type { ViewTarget } from "../../engine/match/viewer.ts";
import { Branch, type Slot, type Value } from "./branch.ts";
import type { Snapshot } from "./snapshot.ts";

/** How much of a value a client is sent: nothing, the entries it was shown, all but `.view()` fields, or those too. */
export type Access = "none" | "shown" | "public" | "all";

/** For each branch, the slots within which something came into view or left it. */
export type Moves = Map<Branch, Set<Slot>>;

/** What one client may see of one version of the snapshot. */
export class Scope {
  readonly shown = new Set<Branch>();
  /** Everything that holds what is shown. */
  readonly #holders = new Set<Branch>();

  constructor(private readonly owner?: object) {}

  show(branch: Branch): void {
    this.shown.add(branch);
    for (let next = branch.parent; next && !this.#holders.has(next); next = next.parent) this.#holders.add(next);
  }

  /** The access to a slot's value, given the access to the branch that has the slot. */
  accessTo(holder: Branch, access: Access, { privacy, shape }: Slot, value: Value): Access {
    if (access === "none" || value === undefined) return "none";
    const isGiven = privacy === "public" ? access !== "shown" : privacy === "viewed" && access === "all";
    if (!(value instanceof Branch)) return isGiven ? "all" : "none";
    const isCollection = shape.kind !== "schema";
    // A viewed collection stays in place while it is empty, since clients listen to it.
    if (!isGiven && !this.shown.has(value) && !this.#holders.has(value))
      return isCollection && !holder.isPlayer ? "shown" : "none";
    if (value.isPlayer) return value.source === this.owner ? "all" : "public";
    if ((isGiven && access === "all") || this.shown.has(value)) return "all";
    return isCollection && !isGiven ? "shown" : "public";
  }
}

/** The entities that one player is shown, always including their own. Without an owner it sees what is public. */
export class View implements ViewTarget {
  scope = new Scope();
  readonly #entities = new Set<object>();
  /** The version for which `scope` is right. */
  #scopedAt: number | undefined;

  constructor(private readonly owner?: object) {}

  add(entity: object): void {
    this.#entities.add(entity);
    this.#scopedAt = undefined;
  }

  remove(entity: object): void {
    this.#entities.delete(entity);
    this.#scopedAt = undefined;
  }

  /** Brings `scope` up to date. */
  advance(snapshot: Snapshot): Moves {
    const { owner, scope: before } = this;
    const moves: Moves = new Map();
    const isCurrent =
      this.#scopedAt === snapshot.version - 1 &&
      !snapshot.relocated.some((entity) => entity === owner || this.#entities.has(entity));
    this.#scopedAt = snapshot.version;
    if (isCurrent || !owner) return moves;

    const scope = new Scope(owner);
    for (const entity of [owner, ...this.#entities]) for (const home of snapshot.homesOf(entity)) scope.show(home);
    for (const branch of scope.shown) if (!before.shown.has(branch)) addMove(moves, branch);
    for (const branch of before.shown) if (!scope.shown.has(branch)) addMove(moves, branch);
    this.scope = scope;
    return moves;
  }
}

function addMove(moves: Moves, { parent, place }: Branch): void {
  if (!parent) return;
  if (moves.get(parent)?.add(place)) return;
  moves.set(parent, new Set([place]));
  addMove(moves, parent);
}
