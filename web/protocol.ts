/** What the page asks of its host, which is `deno task play` or any server of static files. */

/** Like every path, it is relative to the page. */
export const CATALOGUE_PATH = "catalogue.json";

export interface CatalogueEntry {
  /** In upper case. */
  readonly name: string;
  readonly path: string;
  /** Art, palettes and scripts are needed before anything can be shown. The rest is fetched when it is wanted. */
  readonly isNeededAtOnce: boolean;
}

export interface Catalogue {
  readonly builtIn: readonly CatalogueEntry[];
  /** What was given with `--data`. */
  readonly mounted: readonly CatalogueEntry[];
  readonly isGzipped: boolean;
}
