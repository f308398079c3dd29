const KEYWORDS = new Set(
  `abstract as base bool break byte case catch char checked class const continue decimal default delegate do double
  else enum event explicit extern false finally fixed float for foreach goto if implicit in int interface internal is
  lock long namespace new null object operator out override params private protected public readonly ref return sbyte
  sealed short sizeof stackalloc static string struct switch this throw true try typeof uint ulong unchecked unsafe
  ushort using virtual void volatile while`.split(/\s+/),
);

/** Named in full, so that no class of a game can shadow them. */
export const PACKAGE = "global::Duskhold";
export const DICTIONARY = "global::System.Collections.Generic.Dictionary";

export function isIdentifier(name: string): boolean {
  return /^[A-Za-z_]\w*$/.test(name) && !KEYWORDS.has(name);
}

/** A field keeps its exact name, because the SDK matches fields by name. Reflection does not see the `@`. */
export function fieldName(name: string): string {
  if (KEYWORDS.has(name)) return `@${name}`;
  if (!isIdentifier(name)) throw new Error(`"${name}" cannot be the name of a C# field.`);
  return name;
}

export function pascalCase(name: string): string {
  const words = name.split(/[^A-Za-z0-9]+/).map((word) => word.charAt(0).toUpperCase() + word.slice(1));
  return words.join("").replace(/^\d/, "_$&") || "None";
}

export function literal(value: string | number | boolean): string {
  // JSON's escapes are C#'s too. Some characters beyond ASCII would end a line there.
  return JSON.stringify(value).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export function block(head: string, body: string[]): string[] {
  return [head, "{", ...body.map((line) => line && `    ${line}`), "}"];
}

/** Joins groups of lines with an empty line between each two. */
export function paragraphs(groups: string[][]): string[] {
  return groups.filter((group) => group.length > 0).flatMap((group, index) => (index > 0 ? ["", ...group] : group));
}

export function constants(className: string, values: Record<string, string | number>): string[] {
  const lines = Object.entries(values).map(([name, value]) => {
    const type = typeof value === "string" ? "string" : Number.isInteger(value) ? "int" : "double";
    return `public const ${type} ${pascalCase(name)} = ${literal(value)};`;
  });
  return block(`public static class ${className}`, lines);
}

/** Constants that are named after their own text. */
export function wordConstants(className: string, words: readonly string[]): string[] {
  return constants(className, Object.fromEntries(words.map((word) => [word, word])));
}

/** Only the SDK's reflection calls it, which Unity's code stripping cannot see. */
export function keptConstructor(className: string): string[] {
  return ["#if UNITY_5_3_OR_NEWER", "[global::UnityEngine.Scripting.Preserve]", "#endif", `public ${className}() { }`];
}

export function sourceFile(namespace: string, body: string[]): string {
  const lines = paragraphs([
    ["// Generated from the server's definitions. Do not edit."],
    block(`namespace ${namespace}`, body),
  ]);
  return `${lines.join("\n")}\n`;
}
