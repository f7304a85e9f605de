/** What a learning agent sees: a screen, and the depth and the entity behind each pixel. */
import { NONE } from "../engine/formats/columns.ts";
import { CpuRasterizer, type Frame, toRgba } from "../engine/render/mod.ts";
import { tileName } from "../systems/describe.ts";
import { Presenter, type ViewSettings } from "../systems/present/mod.ts";
import type { World } from "../systems/world.ts";
import { matchName } from "./checks.ts";
import { completeView } from "./picture.ts";

const FORMATS = ["indexed", "gray", "rgba"] as const;

export interface ScreenOptions extends Partial<ViewSettings> {
  /** Palette indices (the default and the quickest) and grey levels take a byte a pixel; `rgba` takes four. */
  readonly format?: typeof FORMATS[number];
  readonly depth?: boolean;
  readonly labels?: boolean;
}

/** An entity that can be seen, and the pixels that bound it. `right` and `bottom` are included. */
export interface Sighting {
  readonly id: number;
  readonly name: string;
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Pixels go row by row from the top left. The arrays are the caller's to keep. */
export interface Sight {
  readonly screen?: Uint8Array;
  /** Map units along the direction of view. */
  readonly depth?: Float32Array;
  /** The id of the entity at each pixel, or −1. */
  readonly labels?: Int16Array;
  readonly visible?: Sighting[];
}

const DEFAULTS: Partial<ViewSettings> = { width: 160, height: 120, hud: "weapon", flashes: true };

function toGray({ indices }: Frame, colors: Uint8Array, levels: Uint8Array): Uint8Array {
  // Rec. 601 luma, in 256ths.
  for (let index = 0; index < levels.length; index++) {
    levels[index] = (77 * colors[4 * index] + 150 * colors[4 * index + 1] + 29 * colors[4 * index + 2]) >> 8;
  }
  const gray = new Uint8Array(indices.length);
  for (let pixel = 0; pixel < gray.length; pixel++) gray[pixel] = levels[indices[pixel]];
  return gray;
}

function findSightings({ sprite }: World, labels: Int16Array, width: number): Sighting[] {
  const found = new Map<number, Sighting>();
  for (let y = 0, start = 0; start < labels.length; y++, start += width) {
    for (let x = 0; x < width; x++) {
      const id = labels[start + x], left = x;
      if (id === NONE) continue;
      while (x + 1 < width && labels[start + x + 1] === id) x++;
      const box = found.get(id);
      if (box) {
        box.left = Math.min(box.left, left);
        box.right = Math.max(box.right, x);
        box.bottom = y;
      } else found.set(id, { id, name: tileName(sprite.tile[id]), left, top: y, right: x, bottom: y });
    }
  }
  return [...found.values()];
}

export class Eye {
  readonly #presenter: Presenter;
  readonly #rasterizer: CpuRasterizer;
  readonly #view: ViewSettings;
  readonly #format: typeof FORMATS[number];
  readonly #levels = new Uint8Array(256);

  constructor(private readonly world: World, private readonly options: ScreenOptions) {
    const { format = "indexed", depth, labels, ...view } = options;
    this.#format = matchName(format, FORMATS, "screen format");
    this.#view = completeView({ ...DEFAULTS, ...view });
    this.#presenter = new Presenter(world.data, false);
    this.#rasterizer = new CpuRasterizer({ depthAndEntities: depth || labels, quick: true });
  }

  /** After a jump in time, so that nothing of the last picture shows in the next. */
  forget(): void {
    this.#presenter.forget();
  }

  look(): Sight {
    const { world, options } = this, scene = this.#presenter.present(world, 0, this.#view);
    const frame = this.#rasterizer.draw(scene), labels = options.labels ? frame.entities!.slice() : undefined;
    return {
      screen: this.#develop(frame, scene.colors),
      depth: options.depth ? frame.depth!.slice() : undefined,
      labels,
      visible: labels && findSightings(world, labels, frame.width),
    };
  }

  #develop(frame: Frame, colors: Uint8Array): Uint8Array {
    if (this.#format === "indexed") return frame.indices.slice();
    if (this.#format === "gray") return toGray(frame, colors, this.#levels);
    const rgba = new Uint8Array(4 * frame.indices.length);
    toRgba(frame, colors, rgba);
    return rgba;
  }
}
