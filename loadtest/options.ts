import { InvalidArgumentError } from "commander";

export function wholeNumber(max: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (!Number.isInteger(value) || value < 1 || value > max) throw new InvalidArgumentError(`Give 1 to ${max}.`);
    return value;
  };
}
