import { randomUUID } from "node:crypto";
import type { EntityManager } from "typeorm";
import { namesOf } from "../players.ts";
import { isoTime, type Page, type PageRequest, pageOf } from "../records/paging.ts";
import { Audit } from "./entities.ts";

/** What an operator has done. */
export interface Deed {
  action: string;
  playerId?: string;
  details?: object;
}

export interface AuditEntry {
  id: string;
  at: string;
  action: string;
  player: { id: string; name: string } | null;
  details: Record<string, unknown>;
  address: string;
}

let lastAt = 0;

/** Call in the action's own transaction, so that there is never one without the other. */
export async function audit(manager: EntityManager, deed: Deed, address = ""): Promise<void> {
  const { action, playerId = "", details = {} } = deed;
  // Entries of one millisecond keep their order.
  lastAt = Math.max(Date.now(), lastAt + 1);
  const entry = { id: randomUUID(), at: lastAt, action, playerId, details: JSON.stringify(details), address };
  await manager.insert(Audit, entry);
}

/** Newest first. */
export async function auditLog(
  manager: EntityManager,
  page: PageRequest,
  playerId?: string,
): Promise<Page<AuditEntry>> {
  const query = manager.createQueryBuilder(Audit, "row").where(playerId ? { playerId } : {});
  const { items, next } = await pageOf(query, "at", "id", page);
  const names = await namesOf(
    manager,
    items.map((row) => row.playerId),
  );
  const entries = items.map(({ playerId: id, at, details, ...row }) => ({
    ...row,
    at: isoTime(at),
    player: id ? { id, name: names.get(id) ?? "" } : null,
    details: JSON.parse(details),
  }));
  return { items: entries, next };
}
