/** The names of a table's rows, with their type. */
export function keysOf<Key extends string>(table: Record<Key, unknown>): Key[] {
  return Object.keys(table) as Key[];
}

const tablesBySetup = new WeakMap<object, unknown>();

/** For a game whose rules close over its `content`, so that other tables cannot be served in its name. */
export function boundToContent<G extends { content?: unknown; setup?: object }>(game: G): G {
  if (game.setup) tablesBySetup.set(game.setup, game.content);
  return game;
}

export function servesOtherTables({ setup, content }: { content?: unknown; setup?: object }): boolean {
  return setup !== undefined && tablesBySetup.has(setup) && tablesBySetup.get(setup) !== content;
}
