import type { KeeperRoom } from "../../src/rooms/parts/character-keeper.ts";

/** A room for a `CharacterKeeper`, in tests that are not about event logs. */
export const UNLOGGED_ROOM: KeeperRoom = { log() {}, awaitLog: async () => true, onOutdated() {} };
