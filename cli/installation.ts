/** Where the project's own files lie: in a clone, or in the package that `deno pack` makes of it. */
import { extname } from "node:path";
import { fileURLToPath } from "node:url";

/** The package is JavaScript. Packing renames the files in `import` statements, and nowhere else. */
export const CODE_ENDING: string = extname(import.meta.url);

export const projectPath = (name: string): string => fileURLToPath(new URL(`../${name}`, import.meta.url));

/** Names the dependencies. */
export const MANIFEST: string = projectPath(CODE_ENDING === ".ts" ? "deno.json" : "package.json");
