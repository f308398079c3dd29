import { decode, type Iterator, Metadata, type Schema } from "@colyseus/schema";
import { readText } from "./frames.ts";

export type InputFields = Record<string, number | boolean | string>;

/** Nothing for a value that is damaged. */
type ValueReader = (frame: Buffer, cursor: Iterator) => InputFields[string] | undefined;
type NumberType = "number" | `${"int" | "uint"}${8 | 16 | 32 | 64}` | `float${32 | 64}`;
type Quantized = { min: number; range: number; span: number; wire: NumberType };
type FieldType = NumberType | "boolean" | "string" | { quantized: Quantized };

const ADD_BIT = 0x80;
const readers = new WeakMap<object, InputReader>();

/**
 * Reads input frames, which hold the fields that changed, each after its index. The general schema decoder would let a
 * frame delete fields and flood the log, and costs a tenth of a room's time.
 */
export class InputReader {
  /** The input before any frame. */
  readonly initial: InputFields;
  readonly #fields: { name: string; read: ValueReader }[];

  private constructor(Input: new () => Schema) {
    const types = Object.entries<FieldType>(Metadata.getFields(Input));
    const defaults = new Input() as unknown as Partial<InputFields>;
    this.#fields = types.map(([name, type]) => ({ name, read: readerOf(type) }));
    this.initial = Object.fromEntries(types.map(([name, type]) => [name, defaults[name] ?? zeroOf(type)]));
  }

  static of(Input: new () => Schema): InputReader {
    const reader = readers.get(Input) ?? new InputReader(Input);
    readers.set(Input, reader);
    return reader;
  }

  /** The input after this frame, or nothing if the frame is damaged. */
  read(frame: Buffer, cursor: Iterator, previous: InputFields): InputFields | undefined {
    if (cursor.offset === frame.length) return previous;
    const input = { ...previous };
    while (cursor.offset < frame.length) {
      const field = this.#fields[(frame[cursor.offset++] as number) & ~ADD_BIT];
      const value = field?.read(frame, cursor);
      if (!field || value === undefined) return undefined;
      input[field.name] = value;
    }
    return cursor.offset === frame.length ? input : undefined;
  }
}

function zeroOf(type: FieldType): InputFields[string] {
  return type === "boolean" ? false : type === "string" ? "" : 0;
}

function readerOf(type: FieldType): ValueReader {
  if (type === "string") return readText;
  if (type === "boolean") return decode.boolean;
  if (typeof type === "string") return (frame, cursor) => readNumber(type, frame, cursor);
  const { min, range, span, wire } = type.quantized;
  return (frame, cursor) => min + ((readNumber(wire, frame, cursor) ?? 0) / span) * range;
}

/** NaN and infinity count as 0, and are wiped from the frame too, in case Colyseus reads it next. */
export function readNumber(type: NumberType, frame: Buffer, cursor: Iterator): number | undefined {
  const start = type === "number" ? cursor.offset + 1 : cursor.offset;
  const value: number | undefined = decode[type](frame, cursor);
  if (value === undefined || cursor.offset > frame.length) return undefined;
  if (Number.isFinite(value)) return value || 0;
  frame.fill(0, start, cursor.offset);
  return 0;
}
