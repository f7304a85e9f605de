import assert from "node:assert/strict";
import { dirname, join, relative } from "node:path";
import { hasPermissions } from "./support/gates.ts";

const ROOT = join(import.meta.dirname!, "..");
const CORE = ["engine/math", "engine/formats", "engine/geometry"];
const LIBRARY = ["engine", "components", "con", "systems", "content", "lab", "mod.ts"];

/** Who may import whom, beside themselves. The first row that a file falls under is its rule. */
const ARROWS: [folder: string, mayImport: string[]][] = [
  ...CORE.map((folder): [string, string[]] => [folder, CORE]),
  ["engine", CORE],
  ["components", CORE],
  ["con", CORE],
  ["content", ["engine"]],
  ["systems/present", ["engine", "components", "con", "systems"]],
  ["systems/net", [...CORE, "engine/net", "components", "con", "systems"]],
  ["systems", [...CORE, "components", "con"]],
  ["lab", ["engine", "components", "con", "systems", "content"]],
  ["mod.ts", LIBRARY],
  ["examples", ["mod.ts"]],
  ["web", LIBRARY],
  // The server and the page share a protocol.
  ["cli", [...LIBRARY, "web/protocol.ts"]],
];

const isUnder = (path: string, folder: string) => path === folder || path.startsWith(`${folder}/`);

function sources(folder = ""): string[] {
  return [...Deno.readDirSync(join(ROOT, folder))].flatMap(({ name, isDirectory }) => {
    const path = folder ? `${folder}/${name}` : name;
    if (name.startsWith(".") || ["node_modules", "tests", "dist"].includes(path)) return [];
    return isDirectory ? sources(path) : name.endsWith(".ts") ? [path] : [];
  });
}

const read = (path: string) => Deno.readTextFileSync(join(ROOT, path));
const codeOf = (path: string) => read(path).replace(/\/\*[^]*?\*\/|\/\/.*/g, "");

function importsOf(path: string) {
  return [...read(path).matchAll(/(?:from |import\()"(\.[^"]+)"/g)]
    .map(([, target]) => relative(ROOT, join(ROOT, dirname(path), target)).replaceAll("\\", "/"));
}

const isSimulation = (path: string) =>
  [...CORE, "components", "con", "systems"].some((folder) => isUnder(path, folder)) &&
  !isUnder(path, "systems/present");

Deno.test("folders import only what the architecture allows", { ignore: !hasPermissions }, () => {
  const breaches = sources().flatMap((path) => {
    const [own, allowed] = ARROWS.find(([folder]) => isUnder(path, folder)) ?? assert.fail(`${path} has no rule`);
    return importsOf(path)
      .filter((target) =>
        ![own, ...allowed].some((folder) => isUnder(target, folder)) ||
        (isSimulation(path) && isUnder(target, "systems/present"))
      )
      .map((target) => `${path} imports ${target}`);
  });
  assert.deepEqual(breaches, []);
});

Deno.test("only cli/ uses Deno and Node", { ignore: !hasPermissions }, () => {
  const offenders = sources().filter((path) =>
    !isUnder(path, "cli") && /(?<!")\bDeno\.|from "node:/.test(codeOf(path))
  );
  assert.deepEqual(offenders, []);
});

Deno.test(
  "the simulation has no clock, outside randomness, DOM or module variable",
  { ignore: !hasPermissions },
  () => {
    const impure = /\bMath\.random\b|\bDate\b|\bperformance\.|\bdocument\.|\bglobalThis\b|^(export )?(let|var) /m;
    const offenders = sources().filter((path) => isSimulation(path) && impure.test(codeOf(path)));
    assert.deepEqual(offenders, []);
  },
);
