import { type ZodType, z } from "zod";
import { block, fieldName, literal, paragraphs, pascalCase, wordConstants } from "./csharp.ts";

type Property = z.core.JSONSchema.JSONSchema;

const SIMPLE_TYPES = new Map([
  ["string", "string"],
  ["number", "double"],
  ["boolean", "bool"],
]);
const VALUE_TYPES = new Set(["bool", "int", "long", "double"]);
const INT32_LIMIT = 2 ** 31;

/**
 * A class for what a client sends, from the schema that the server checks it with. With a `command`, it is a
 * `Command` of that name. A field that may be left out is nullable.
 */
export function payloadClass(className: string, schema: ZodType, command?: string): string[] {
  const { type, properties = {}, required = [] } = z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
  if (type !== "object") throw new Error(`The payload of ${className} must be one z.object() to be written in C#.`);
  const fields = Object.entries(properties as Record<string, Property>);

  const declarations = fields.map(([name, property]) => {
    const fieldType = typeOf(property);
    const nullable = !required.includes(name) && VALUE_TYPES.has(fieldType) ? "?" : "";
    return `public ${fieldType}${nullable} ${fieldName(name)};`;
  });
  const choices = fields
    .filter(([, property]) => property.type === "string" && property.enum)
    .map(([name, property]) => wordConstants(`${pascalCase(name)}Values`, property.enum as string[]));
  const writes = fields.map(([name]) => `Put(fields, ${literal(name)}, this.${fieldName(name)});`);

  return block(
    `public sealed class ${className} : ${command === undefined ? "Payload" : "Command"}`,
    paragraphs([
      declarations,
      ...choices,
      command === undefined ? [] : [`public override string Name => ${literal(command)};`],
      writes.length > 0 ? block("protected override void PutFields(Dictionary<string, object> fields)", writes) : [],
    ]),
  );
}

function typeOf({ type, items, minimum, exclusiveMinimum, maximum, exclusiveMaximum }: Property): string {
  if (type === "array") return `${typeOf((items ?? {}) as Property)}[]`;
  if (type !== "integer") return SIMPLE_TYPES.get(String(type)) ?? "object";
  const bounds = [exclusiveMinimum ?? minimum, exclusiveMaximum ?? maximum];
  return bounds.every((bound) => Math.abs(Number(bound)) < INT32_LIMIT) ? "int" : "long";
}
