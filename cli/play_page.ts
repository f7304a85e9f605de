/** The page: its fixed files, and its code bundled from the source. */
import { fileURLToPath } from "node:url";
import { build, stop } from "esbuild";
import type { Resource, Site } from "./play_site.ts";

const inWeb = (name: string): string => fileURLToPath(new URL(`../web/${name}`, import.meta.url));

function fixedFile(name: string, type: string): Resource {
  const text = Deno.readTextFileSync(inWeb(name));
  return { type: `${type}; charset=utf-8`, read: () => text };
}

async function bundle(): Promise<Site> {
  const { outputFiles } = await build({
    entryPoints: [inWeb("main.ts")],
    outdir: inWeb(""),
    bundle: true,
    format: "esm",
    target: "es2022",
    sourcemap: "linked",
    write: false,
  }).finally(stop);
  const output = (suffix: string): Uint8Array => outputFiles.find(({ path }) => path.endsWith(suffix))!.contents;
  return new Map([
    ["/main.js", { type: "text/javascript; charset=utf-8", read: () => output(".js") }],
    ["/main.js.map", { type: "application/json", read: () => output(".map") }],
  ]);
}

export async function buildPage(): Promise<Site> {
  return new Map([
    ["/", fixedFile("index.html", "text/html")],
    ["/style.css", fixedFile("style.css", "text/css")],
    ["/icon.svg", fixedFile("icon.svg", "image/svg+xml")],
    ...await bundle(),
  ]);
}
