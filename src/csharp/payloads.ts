import { type ZodType, z } from "zod";
import {
  block,
  DICTIONARY,
  fieldName,
  keptConstructor,
  literal,
  PACKAGE,
  paragraphs,
  pascalCase,
  wordConstants,
} from "./syntax.ts";

type Property = z.core.JSONSchema.JSONSchema;
type Fields = [string, Property][];

const SIMPLE_TYPES = new Map([
  ["string", "string"],
  ["number", "double"],
  ["boolean", "bool"],
]);
const VALUE_TYPES = new Set(["bool", "int", "long", "double"]);
const INT32_LIMIT = 2 ** 31;
/** The SDK's MessagePack reader takes this field for the name of a C# class to make. */
const SDK_TYPE_FIELD = "_type";

/**
 * A class for what a client sends, from the schema that the server checks it with. With a `command`, it is a
 * `Command` of that name and reply class. A field that may be left out is nullable.
 */
export function payloadClass(className: string, schema: ZodType, command?: { name: string; reply: string }): string[] {
  const object = objectOf(className, schema);
  const fields = propertiesOf(object);
  const writes = fields.map(([name]) => `Put(fields, ${literal(name)}, this.${fieldName(name)});`);
  return block(
    `public sealed class ${className} : ${PACKAGE}.${command ? `Command<${command.reply}>` : "Payload"}`,
    paragraphs([
      fields.map(([name, property]) => declaration(object, name, sentType(property))),
      ...choicesOf(fields),
      command ? [`public override string Name => ${literal(command.name)};`] : [],
      writes.length > 0 ? block(`protected override void PutFields(${DICTIONARY}<string, object> fields)`, writes) : [],
    ]),
  );
}

/** A class for a reply or a message. The SDK's reader calls a constructor without arguments, and sets public fields by name. */
export function receivedClass(className: string, schema: ZodType): string[] {
  return readableClass(className, objectOf(className, schema));
}

function readableClass(className: string, object: Property): string[] {
  const fields = propertiesOf(object);
  const nested: string[][] = [];
  const declarations = fields.map(([name, property]) => {
    if (name === SDK_TYPE_FIELD) throw new Error(`${className}.${name} has a name that the Unity SDK cannot decode.`);
    const type = receivedType(property, (inner) => {
      // C# lets no member have the name of its class.
      const innerName = `${pascalCase(name)}${className === `${pascalCase(name)}Data` ? "Inner" : ""}Data`;
      nested.push(readableClass(innerName, inner));
      return innerName;
    });
    return declaration(object, name, type);
  });
  const members = [keptConstructor(className), declarations, ...choicesOf(fields), ...nested];
  return block(`public sealed class ${className}`, paragraphs(members));
}

function objectOf(className: string, schema: ZodType): Property {
  const object = z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
  if (object.type === "object") return object;
  throw new Error(`The payload of ${className} must be one z.object() to be written in C#.`);
}

function propertiesOf({ properties = {} }: Property): Fields {
  return Object.entries(properties as Record<string, Property>);
}

function declaration({ required = [] }: Property, name: string, type: string): string {
  return `public ${required.includes(name) ? type : nullable(type)} ${fieldName(name)};`;
}

function nullable(type: string): string {
  return VALUE_TYPES.has(type) ? `${type}?` : type;
}

function choicesOf(fields: Fields): string[][] {
  return fields
    .filter(([, property]) => property.type === "string" && property.enum)
    .map(([name, property]) => wordConstants(`${pascalCase(name)}Values`, property.enum as string[]));
}

function sentType(property: Property): string {
  return property.type === "array" ? `${sentType((property.items ?? {}) as Property)}[]` : scalarType(property);
}

/** What has no one C# type is an `object`, which the reader fills with dictionaries, lists and plain values. */
function receivedType(property: Property, classFor: (object: Property) => string): string {
  const { type, anyOf, items, prefixItems, properties, additionalProperties } = property;
  const typeOf = (inner: unknown): string => receivedType((inner || {}) as Property, classFor);
  const choices = anyOf ?? (Array.isArray(type) ? type.map((one) => ({ ...property, type: one })) : undefined);
  if (choices) {
    const present = choices.filter((choice) => choice.type !== "null");
    const [only = "object", ...others] = new Set(present.map(present.length === 1 ? typeOf : scalarType));
    return others.length > 0 ? "object" : present.length < choices.length ? nullable(only) : only;
  }
  if (type === "array") return `${typeOf(prefixItems ? {} : items)}[]`;
  if (type !== "object") return scalarType(property);
  return properties ? classFor(property) : `${DICTIONARY}<string, ${typeOf(additionalProperties)}>`;
}

function scalarType({ type, minimum, exclusiveMinimum, maximum, exclusiveMaximum }: Property): string {
  if (type !== "integer") return SIMPLE_TYPES.get(String(type)) ?? "object";
  const bounds = [exclusiveMinimum ?? minimum, exclusiveMaximum ?? maximum];
  return bounds.every((bound) => Math.abs(Number(bound)) < INT32_LIMIT) ? "int" : "long";
}
