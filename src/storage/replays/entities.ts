import { EntitySchema } from "typeorm";
import { epochMs, integer, key, text } from "../columns.ts";

export interface ReplayRow {
  /** The match's. */
  id: string;
  game: string;
  mapId: string;
  /** `open` while its room may add to it. The row of one that is `gone` stays, so that its page can say so. */
  status: "open" | "whole" | "gone";
  isPrivate: boolean;
  /** A private room's, while its host allows watchers. */
  inviteCode: string | null;
  /** Null for a game that cannot be watched. */
  delaySeconds: number | null;
  openedAt: number;
  /** What it takes of the store. */
  bytes: number;
  /** The game, map and tables: JSON, gzipped, in base64. */
  setting: string;
}

/** Frames that are written with the event log, and wait for the rest of their segment. */
export interface ReplayPieceRow {
  matchId: string;
  firstTick: number;
  position: number;
  lastTick: number;
  /** JSON: a `Summary`. */
  summary: string;
  text: string;
}

export interface ReplaySegmentRow {
  matchId: string;
  firstTick: number;
  lastTick: number;
  /** In a file. */
  bytes: number;
  /** JSON: a `Summary`. */
  summary: string;
  /** In base64. */
  data: string;
}

const numberKey = { ...integer, primary: true };

export const Replays = new EntitySchema<ReplayRow>({
  name: "duskhold_replays",
  columns: {
    id: key,
    game: text,
    mapId: text,
    status: text,
    isPrivate: { type: "boolean" },
    inviteCode: { ...text, nullable: true },
    delaySeconds: { ...integer, nullable: true },
    openedAt: epochMs,
    bytes: integer,
    setting: text,
  },
  indices: [{ name: "duskhold_replays_by_age", columns: ["status", "openedAt", "bytes"] }],
});

export const ReplayPieces = new EntitySchema<ReplayPieceRow>({
  name: "duskhold_replay_pieces",
  columns: { matchId: key, firstTick: numberKey, position: numberKey, lastTick: integer, summary: text, text },
});

export const ReplaySegments = new EntitySchema<ReplaySegmentRow>({
  name: "duskhold_replay_segments",
  columns: { matchId: key, firstTick: numberKey, lastTick: integer, bytes: integer, summary: text, data: text },
});

/** The matches whose replays stay when the store is full. */
export const KeptReplays = new EntitySchema<{ matchId: string }>({
  name: "duskhold_kept_replays",
  columns: { matchId: key },
});

export const REPLAY_ENTITIES = [Replays, ReplayPieces, ReplaySegments, KeptReplays];
