export function migrateDatabase(): void {
  throw new Error("This command is not built yet.");
}
