/** What the page asks of its server. */

export const Route = {
  /** A `Catalogue`, as JSON. */
  Catalogue: "/catalogue.json",
  /** A ZIP of the art, the palette and the scripts. */
  GameFiles: "/game.zip",
  /** One map of the catalogue, named by the parameter `name`. */
  Map: "/map",
} as const;

export interface Catalogue {
  /** Every map that can be asked for, in upper case. */
  readonly maps: readonly string[];
  /** Those that the user mounted, as against the built-in ones. */
  readonly mountedMaps: readonly string[];
}
