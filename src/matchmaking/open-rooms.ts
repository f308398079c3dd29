import type { Directory } from "./directory.ts";
import { KEYS, type RoomMetadata } from "./listing.ts";

export interface OpenRoom extends Pick<RoomMetadata, "phase" | "mapId" | "players"> {
  roomId: string;
  game: string;
  seats: number;
}

const MAX_LISTED_ROOMS = 50;
/** How old another process's rooms may be in the list. This process's own are always as they are now. */
const MAX_AGE_MS = 1000;

/** The oldest open public rooms. Anyone may ask, as often as they like, so an answer serves all who ask soon after. */
export class OpenRooms {
  readonly #answers = new Map<string, { rooms: OpenRoom[]; changes: number; readAtMs: number }>();

  constructor(private readonly directory: Directory) {}

  async list(game?: string): Promise<OpenRoom[]> {
    const key = game === undefined ? KEYS.openGames : KEYS.open(game);
    const { changes } = this.directory.listings;
    const known = this.#answers.get(key);
    if (known?.changes === changes && performance.now() - known.readAtMs < MAX_AGE_MS) return known.rooms;
    const rooms = (await this.directory.withKey(key, MAX_LISTED_ROOMS)).flatMap(
      ({ roomId, name, maxClients, metadata }) =>
        metadata
          ? {
              roomId,
              game: name,
              phase: metadata.phase,
              mapId: metadata.mapId,
              players: metadata.players,
              seats: maxClients,
            }
          : [],
    );
    this.#answers.set(key, { rooms, changes, readAtMs: performance.now() });
    return rooms;
  }
}
