export function checkMap(_file: string, _options: { json?: boolean }): void {
  throw new Error("This command is not built yet.");
}
