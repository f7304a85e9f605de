/** The page: its fixed files, and its code bundled from the source. */
import { fileURLToPath } from "node:url";
import { Shelf } from "./play_shelf.ts";
import type { Resource, Site } from "./play_site.ts";

const BUNDLE_SOURCES = ["components/", "con/", "engine/", "systems/", "web/", "cli/play_page.ts", "deno.json"];
const CODE = "main.js";
const SOURCE_MAP = "main.js.map";

const inWeb = (name: string): string => fileURLToPath(new URL(`../web/${name}`, import.meta.url));

function resource(type: string, bytes: Uint8Array): Resource {
  return { type: `${type}; charset=utf-8`, read: () => bytes };
}

const WORKLET = "worklet.js";
const OUTPUTS = [CODE, SOURCE_MAP, WORKLET];

/** The bytes of `OUTPUTS`. */
async function bundle(): Promise<Uint8Array[]> {
  const shelf = new Shelf("page", BUNDLE_SOURCES), kept = OUTPUTS.map((name) => shelf.read(name));
  if (kept.every((bytes) => bytes !== undefined)) return kept;
  const { build, stop } = await import("esbuild");
  const { outputFiles } = await build({
    entryPoints: { main: inWeb("main.ts"), worklet: inWeb("audio/worklet.ts") },
    outdir: inWeb(""),
    bundle: true,
    format: "esm",
    target: "es2022",
    sourcemap: "linked",
    write: false,
  }).finally(stop);
  return OUTPUTS.map((name) => shelf.keep(name, outputFiles.find(({ path }) => path.endsWith(name))!.contents));
}

export async function buildPage(): Promise<Site> {
  const [code, sourceMap, worklet] = await bundle();
  return new Map([
    ["/", resource("text/html", Deno.readFileSync(inWeb("index.html")))],
    ["/style.css", resource("text/css", Deno.readFileSync(inWeb("style.css")))],
    ["/icon.svg", resource("image/svg+xml", Deno.readFileSync(inWeb("icon.svg")))],
    [`/${CODE}`, resource("text/javascript", code)],
    [`/${WORKLET}`, resource("text/javascript", worklet)],
    [`/${SOURCE_MAP}`, resource("application/json", sourceMap)],
  ]);
}
