import type { EntitySchemaColumnOptions } from "typeorm";

export const key = { type: "varchar", primary: true } as const;
export const text = { type: "text" } as const;
export const integer = { type: "integer" } as const;
export const real = { type: "double precision" } as const;
/** PostgreSQL's driver returns a bigint as a string. */
export const epochMs: EntitySchemaColumnOptions = {
  type: "bigint",
  transformer: { to: (ms: unknown) => ms, from: (ms: unknown) => (ms === null ? null : Number(ms)) },
};
