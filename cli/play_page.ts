/** The page: its fixed files, and its code and styles bundled from the source. */
import { unzipSync, zipSync } from "fflate";
import { basename, extname } from "node:path";
import { fileURLToPath } from "node:url";
import { CODE_ENDING, projectPath } from "./installation.ts";
import type { Site } from "./play_site.ts";
import { Shelf } from "./shelf.ts";

const SOURCES = ["cli", "components", "con", "content", "engine", "lab", "systems", "web"];
const FIXED_FILES = ["index.html", "icon.svg"];
const TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".map": "application/json",
  ".svg": "image/svg+xml",
};

const inWeb = (name: string): string => projectPath(`web/${name}`);

/** `deno install --global` keeps the packages apart from the source, where the bundler would not look. */
const packagesFolder = (): string => fileURLToPath(import.meta.resolve("esbuild").replace(/(?<=node_modules).*/, ""));

/** What the page imports with `import()` becomes a file of its own, fetched only when it is wanted. */
async function bundle(): Promise<Record<string, Uint8Array>> {
  const { build, stop } = await import("esbuild");
  const bundleOf = (entryPoints: Record<string, string>, splitting: boolean) =>
    build({
      entryPoints,
      splitting,
      outdir: inWeb(""),
      nodePaths: [packagesFolder()],
      bundle: true,
      format: "esm",
      target: "es2022",
      minify: true,
      sourcemap: "linked",
      write: false,
    });
  const results = await Promise.all([
    bundleOf({ main: inWeb(`main${CODE_ENDING}`), style: inWeb("styles/style.css") }, true),
    // Not every browser lets a worklet import.
    bundleOf({ worklet: inWeb(`audio/worklet${CODE_ENDING}`) }, false),
  ]).finally(stop);
  const outputs = results.flatMap(({ outputFiles }) => outputFiles);
  return Object.fromEntries(outputs.map(({ path, contents }) => [basename(path), contents]));
}

/** By name. They all lie in one folder. */
export async function pageFiles(): Promise<Map<string, Uint8Array>> {
  const shelf = new Shelf("page", SOURCES);
  const archive = shelf.read("page.zip") ?? shelf.keep("page.zip", zipSync(await bundle(), { level: 0 }));
  const fixed = FIXED_FILES.map((name) => [name, Deno.readFileSync(inWeb(name))] as const);
  return new Map([...Object.entries(unzipSync(archive)), ...fixed]);
}

export async function offerPage(): Promise<Site> {
  return new Map(
    [...await pageFiles()].map(([name, bytes]) => [
      name,
      { type: `${TYPES[extname(name)]}; charset=utf-8`, read: () => bytes },
    ]),
  );
}
