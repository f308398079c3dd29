import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { Allowance, MAX_BYTES, MAX_MEGABYTES } from "../limits.ts";
import { within } from "../messages.ts";
import { parseMap } from "./format.ts";
import { jsonFromTmx } from "./tmx.ts";
import { parseXml } from "./xml.ts";

const XML_ENDING = /\.(tmx|tsx|tx|xml)$/i;
const JSON_ENDING = /\.(tmj|tsj|tj|json|tiled-project)$/i;
const MAP_OPENING = /^(<\?xml[^>]*>)?\s*<map\s[^>]*">/;

/** The files of one map: itself, its tilesets, its templates and its project. Each is read once, into Tiled's JSON form. */
export class Sources {
  readonly #documents = new Map<string, unknown>();
  readonly #bytes = new Allowance(MAX_BYTES, `the map is too large: its files are over ${MAX_MEGABYTES} MB`);

  read(file: string): unknown {
    const path = resolve(file);
    if (!this.#documents.has(path)) this.#documents.set(path, this.#load(path));
    return this.#documents.get(path);
  }

  #load(path: string): unknown {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) throw new Error("there is no such file");
    if (!stats.isFile()) throw new Error("this is not a file");
    const isXml = XML_ENDING.test(path);
    if (!isXml && !JSON_ENDING.test(path)) throw new Error("the name does not end as Tiled's do (.tmj, .json, .tmx)");
    if (stats.size === 0) throw new Error("the file is empty or cut short");
    this.#bytes.spend(stats.size);
    const text = new TextDecoder().decode(readFileSync(path));
    // Megabytes of XML take seconds to parse, and the opening tag may already rule the map out.
    const opening = isXml && MAP_OPENING.exec(text);
    if (opening) parseMap(documentOf(`${opening[0]}</map>`, isXml));
    return documentOf(text, isXml);
  }
}

function documentOf(text: string, isXml: boolean): unknown {
  return within(`the file is cut short or is not valid ${isXml ? "XML" : "JSON"} in UTF-8`, () =>
    isXml ? jsonFromTmx(parseXml(text)) : JSON.parse(text),
  );
}
