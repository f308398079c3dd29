import { Decoder, Encoder, Reflection, type Schema } from "@colyseus/schema";

const CLR_TYPES: Record<string, string> = {
  string: "String",
  boolean: "Boolean",
  int8: "SByte",
  uint8: "Byte",
  int16: "Int16",
  uint16: "UInt16",
  int32: "Int32",
  uint32: "UInt32",
  int64: "Int64",
  uint64: "UInt64",
};

/** Every field of every class, as a room with this state announces it to a client, in the form that ListFields.cs prints. */
export function announcedFields(State: new () => Schema): string[] {
  const encoder = new Encoder(new State());
  const reflection = new Reflection();
  new Decoder(reflection).decode(Reflection.encode(encoder));
  const types = new Map([...reflection.types].map((type) => [type.id, type]));
  const nameOf = (id: number) => encoder.context.get(id).name;
  const fieldsOf = (id: number): any[] => {
    const type = types.get(id);
    return type ? [...fieldsOf(type.extendsId), ...type.fields] : [];
  };

  return [...types.keys()].flatMap((id) =>
    fieldsOf(id).map(({ name, type, referencedType, childPrimitive, quantized }, index) => {
      const held = referencedType >= 0 ? nameOf(referencedType) : (CLR_TYPES[childPrimitive ?? type] ?? "Double");
      const clrType = type === "map" ? `MapSchema<${held}>` : type === "array" ? `ArraySchema<${held}>` : held;
      const detail = quantized
        ? [quantized.min, quantized.max, quantized.bits, quantized.mode]
        : (childPrimitive ?? "-");
      return `${nameOf(id)} ${index} ${name} ${type} ${detail} ${clrType}`;
    }),
  );
}
