import { execFileSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, relative, resolve } from "node:path";

const PACKAGE_DIR = join(import.meta.dirname, "../..");
const TEMPLATE_DIR = join(PACKAGE_DIR, "template");
const TOOLS = ["@types/node", "typescript", "vite", "vitest"];

interface Manifest {
  version: string;
  engines: object;
  files: string[];
  dependencies: Record<string, string>;
  devDependencies: Record<string, string>;
  allowScripts: object;
}

/** Writes a new project, or nothing at all if one of its files is already there. */
export function init(folder: string): void {
  const own: Manifest = JSON.parse(readFileSync(join(PACKAGE_DIR, "package.json"), "utf8"));
  const tarball = `vendor/duskhold-${own.version}.tgz`;
  const files = new Map<string, () => string | Buffer>([
    ...templateFiles(),
    ["package.json", () => jsonOf(projectManifest(basename(resolve(folder)), own, tarball))],
    [tarball, () => pack(own)],
  ]);
  const taken = [...files.keys()].filter((path) => lstatSync(join(folder, path), { throwIfNoEntry: false }));
  if (taken.length > 0) throw new Error(`${folder} already has ${taken.join(", ")}. Nothing was written.`);

  const contents = Array.from(files, ([path, read]) => [join(folder, path), read()] as const);
  for (const [path, content] of contents) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content, { flag: "wx" });
  }
  console.log(`Wrote a project in ${folder}. There, run:\n\n  npm install\n  npm run dev`);
}

/** npm leaves a `.gitignore` out of a package, so the template's has no dot. */
function templateFiles(): [string, () => Buffer][] {
  return readdirSync(TEMPLATE_DIR, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .map((file) => [relative(TEMPLATE_DIR, file).replace(/^gitignore$/, ".gitignore"), () => readFileSync(file)]);
}

function projectManifest(folderName: string, own: Manifest, tarball: string): object {
  // Colyseus's packages ask for Node 22, so on Node 20 npm picks older ones unless each is named exactly.
  const shared = Object.entries(own.dependencies).filter(([name]) => name.includes("colyseus"));
  return {
    name:
      folderName
        .toLowerCase()
        .match(/[a-z0-9]+/g)
        ?.join("-") ?? "game",
    private: true,
    type: "module",
    engines: own.engines,
    scripts: {
      dev: "duskhold dev",
      start: "duskhold serve",
      test: "vitest run",
      check: "tsc",
      simulate: "duskhold simulate",
      codegen: "duskhold codegen",
    },
    dependencies: { ...Object.fromEntries(shared), duskhold: `file:${tarball}` },
    devDependencies: Object.fromEntries(TOOLS.map((name) => [name, own.devDependencies[name]])),
    allowScripts: own.allowScripts,
  };
}

/** This very Duskhold, however it was installed. Before npm 11, `npm pack` would try to build it again. */
function pack(own: Manifest): Buffer {
  if (!existsSync(join(PACKAGE_DIR, "dist/cli/main.js"))) throw new Error("Build Duskhold first: npm run build");
  const stage = mkdtempSync(join(tmpdir(), "duskhold-"));
  try {
    const filter = (path: string): boolean => !path.endsWith(".tsbuildinfo");
    for (const name of [...own.files.filter((name) => !name.startsWith("!")), "README.md", "LICENSE"])
      cpSync(join(PACKAGE_DIR, name), join(stage, "package", name), { recursive: true, dereference: true, filter });
    writeFileSync(join(stage, "package/package.json"), jsonOf(own));
    execFileSync("tar", ["czf", "package.tgz", "package"], { cwd: stage });
    return readFileSync(join(stage, "package.tgz"));
  } finally {
    rmSync(stage, { recursive: true, force: true });
  }
}

function jsonOf(value: object): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
