interface Collection<Entity> {
  forEach(visit: (entity: Entity, id: string) => void): void;
  has(id: string): boolean;
}

/** Keeps one view, such as a sprite, for each entity of a synced map. */
export class Mirror<Entity, View extends { destroy(): void }> {
  readonly #views = new Map<string, View>();

  constructor(
    private readonly create: (entity: Entity, id: string) => View,
    private readonly remove: (view: View, id: string) => void = (view) => view.destroy(),
  ) {}

  get(id: string): View | undefined {
    return this.#views.get(id);
  }

  /** A view-filtered map is undefined until the server first sends something in it. */
  sync(entities: Collection<Entity> | undefined, update?: (view: View, entity: Entity, id: string) => void): void {
    for (const [id, view] of this.#views) {
      if (entities?.has(id)) continue;
      this.#views.delete(id);
      this.remove(view, id);
    }
    entities?.forEach((entity, id) => {
      const view = this.#views.get(id) ?? this.create(entity, id);
      this.#views.set(id, view);
      update?.(view, entity, id);
    });
  }
}
