/** The tile browser. It searches the names that the scripts, the rules and the built-in game give to tiles. */
import { TEXTURE_NAMES, textureTile } from "../../content/textures/mod.ts";
import type { Finish } from "../../engine/edit/mod.ts";
import { TRANSPARENT } from "../../engine/formats/art.ts";
import { BRIGHTEST_CHANNEL } from "../../engine/formats/palette.ts";
import { Tile } from "../../systems/tiles.ts";
import type { Library } from "../data/library.ts";
import { make } from "../dom.ts";
import { inWords, RULED_TILES } from "./tags.ts";

const PAGE_SIZE = 120;

const searchable = (text: string): string => text.toLowerCase().replace(/[\s_]/g, "");

export class TileBrowser {
  readonly dialog: HTMLDialogElement;
  /** What the sprite tool places. */
  inHand: number = Tile.Effector;
  /** What a first room is made of. */
  readonly finish: Finish;
  private readonly names: ReadonlyMap<number, readonly string[]>;
  private readonly search = make("input", { type: "search", ariaLabel: "Search tiles", placeholder: "Name or number" });
  private readonly shelf = make("div", { className: "shelf" });
  private take: (tile: number) => void = () => {};

  constructor(private readonly library: Library) {
    const { hasBuiltInArt, data: { program } } = library;
    // A define does not say what it numbers, but a sound's gives itself away.
    const scripts = [...program.sources.values()].map((bytes) => new TextDecoder().decode(bytes)).join("\n");
    const soundNames = new Set([...scripts.matchAll(/definesound\s+(\S+)/g)].map(([, name]) => name));
    const named = [
      ...hasBuiltInArt ? TEXTURE_NAMES.map((name) => [inWords(name), textureTile(name)] as const) : [],
      ...[...RULED_TILES].map(([tile, name]) => [name, tile] as const),
      ...[...program.defines].filter(([name]) => !soundNames.has(name)),
    ];
    this.names = new Map(
      [...Map.groupBy(named, ([, tile]) => tile)].map(([tile, all]) => [tile, all.map(([name]) => name)]),
    );
    this.finish = !hasBuiltInArt ? {} : {
      sector: { floorTile: textureTile("flagstones"), ceilingTile: textureTile("ceilingTile") },
      wall: { tile: textureTile("redBrick") },
    };
    const close = make("button", { onclick: () => this.dialog.close() }, "Close");
    this.dialog = make("dialog", { ariaLabel: "Tiles" }, make("header", {}, this.search, close), this.shelf);
    this.search.oninput = () => this.list(PAGE_SIZE);
  }

  open(take: (tile: number) => void): void {
    this.take = take;
    this.list(PAGE_SIZE);
    this.dialog.showModal();
    this.search.select();
  }

  nameOf(tile: number): string {
    return this.names.get(tile)?.[0] ?? "";
  }

  thumbnail(tile: number): HTMLCanvasElement {
    const { tiles, palette: { colors } } = this.library.data, width = tiles.width[tile], height = tiles.height[tile];
    const canvas = make("canvas", { width: width || 1, height: height || 1, className: "thumbnail" });
    if (!(width > 0 && height > 0)) return canvas;
    const image = new ImageData(width, height);
    for (let texel = 0; texel < width * height; texel++) {
      const index = tiles.pixels[tiles.start[tile] + texel], at = 4 * (texel % height * width + (texel / height | 0));
      for (let part = 0; part < 3; part++) image.data[at + part] = colors[3 * index + part] * 255 / BRIGHTEST_CHANNEL;
      image.data[at + 3] = index === TRANSPARENT ? 0 : 255;
    }
    canvas.getContext("2d")!.putImageData(image, 0, 0);
    return canvas;
  }

  private list(limit: number): void {
    const wanted = searchable(this.search.value), { width } = this.library.data.tiles;
    const matchOf = (tile: number): string | undefined =>
      wanted === "" || wanted === `${tile}`
        ? this.nameOf(tile)
        : this.names.get(tile)?.find((name) => searchable(name).includes(wanted));
    const found = [...width.keys()]
      .filter((tile) => (width[tile] > 0 || RULED_TILES.has(tile)) && matchOf(tile) !== undefined);
    const choose = (tile: number): void => {
      this.dialog.close();
      this.take(tile);
    };
    this.shelf.replaceChildren(
      ...found.slice(0, limit).map((tile) =>
        make("button", { onclick: () => choose(tile) }, this.thumbnail(tile), `${tile} ${matchOf(tile)}`)
      ),
      found.length > limit
        ? make("button", { onclick: () => this.list(4 * limit) }, `${found.length - limit} more`)
        : found.length === 0
        ? "No tile has that name."
        : "",
    );
  }
}
