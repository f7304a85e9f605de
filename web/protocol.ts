/** What the page asks of its server. */

export const Route = {
  /** A `Catalogue`, as JSON. */
  Catalogue: "/catalogue.json",
  /** One file of the catalogue, named by the parameter `name`. */
  File: "/file",
} as const;

/** Every file that can be asked for, in upper case. */
export interface Catalogue {
  /** The art, the palette and the scripts. */
  readonly gameFiles: readonly string[];
  readonly maps: readonly string[];
  /** The maps that the user mounted, as against the built-in ones. */
  readonly mountedMaps: readonly string[];
}
