import type { DataSource, EntityMetadata, QueryRunner, TableColumnOptions, TableIndexOptions } from "typeorm";

/** A line of a migration, and the line that undoes it. */
export interface Step {
  up: string;
  down: string;
}

/** SQLite has no booleans, and TypeORM would see a difference between its `false` and 0. */
function code(value: unknown): string {
  return JSON.stringify(value).replace(
    /"default":(true|false)/g,
    (_, flag) => `"default": runner.connection.options.type === "sqlite" ? ${Number(flag === "true")} : ${flag}`,
  );
}

/**
 * What the entities have and the database lacks, as calls that work on every database.
 * TypeORM's own generator writes the SQL of the one that it is connected to.
 */
export async function missingSteps(source: DataSource): Promise<Step[]> {
  const runner = source.createQueryRunner();
  const steps: Step[] = [];
  try {
    for (const entity of source.entityMetadatas) steps.push(...(await stepsFor(entity, runner)));
  } finally {
    await runner.release();
  }
  return steps;
}

async function stepsFor(entity: EntityMetadata, runner: QueryRunner): Promise<Step[]> {
  const name = entity.tableName;
  const { driver } = runner.connection;
  if (entity.foreignKeys.length + entity.checks.length + entity.uniques.length > 0) {
    throw new Error(`${name} has a constraint. Use a unique index, or write the migration by hand.`);
  }
  const columns = entity.columns.map((column) => columnOf(column, name));
  const indices = entity.indices.map(indexOf);
  const table = await runner.getTable(name);
  if (!table) {
    return [{ up: `createTable(new Table(${code({ name, columns, indices })}))`, down: `dropTable(${code(name)})` }];
  }

  const [lost] = [
    ...driver.findChangedColumns(table.columns, entity.columns).map((column) => column.databaseName),
    ...table.columns.filter((old) => !columns.some((column) => column.name === old.name)).map((old) => old.name),
    ...table.indices.filter((old) => !indices.some((index) => isSameIndex(index, old))).map((old) => old.name),
  ];
  if (lost) throw new Error(`${name}.${lost} was changed or removed. Write that migration by hand.`);
  const newColumns = columns.filter((column) => !table.findColumnByName(column.name));
  const required = newColumns.find((column) => !column.isNullable && column.default === undefined);
  if (required) throw new Error(`${name}.${required.name} must be nullable or have a default.`);
  const newIndices = indices.filter((index) => !table.indices.some((old) => old.name === index.name));
  return [
    ...newColumns.map((column) => ({
      up: `addColumn(${code(name)}, new TableColumn(${code(column)}))`,
      down: `dropColumn(${code(name)}, ${code(column.name)})`,
    })),
    ...newIndices.map((index) => ({
      up: `createIndex(${code(name)}, new TableIndex(${code(index)}))`,
      down: `dropIndex(${code(name)}, ${code(index.name)})`,
    })),
  ];
}

function columnOf(column: EntityMetadata["columns"][number], table: string): TableColumnOptions {
  const { databaseName: name, type, default: fallback } = column;
  if (typeof type !== "string" || column.isGenerated) {
    throw new Error(`${table}.${name} needs a plain SQL type, such as "text", and no generated values.`);
  }
  const literal = typeof fallback === "string" ? `'${fallback.replaceAll("'", "''")}'` : fallback;
  return {
    name,
    type,
    length: column.length || undefined,
    isPrimary: column.isPrimary || undefined,
    isNullable: column.isNullable || undefined,
    default: typeof fallback === "function" ? fallback() : (literal ?? undefined),
  };
}

function indexOf({ name, columns, isUnique, where }: EntityMetadata["indices"][number]): TableIndexOptions {
  return { name, columnNames: columns.map((column) => column.databaseName), isUnique: isUnique || undefined, where };
}

/** PostgreSQL's driver does not report an index's columns in their order. */
function isSameIndex(a: TableIndexOptions, b: TableIndexOptions): boolean {
  const shape = ({ name, columnNames, isUnique }: TableIndexOptions) => code([name, columnNames.toSorted(), !isUnique]);
  return shape(a) === shape(b);
}
