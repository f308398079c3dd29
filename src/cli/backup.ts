export function backup(_file: string): void {
  throw new Error("This command is not built yet.");
}
