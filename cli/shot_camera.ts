/** Draws worlds into indexed PNG files, for `shot` and for `replay --shot`. */
import { InputError } from "../engine/formats/input_error.ts";
import { CpuRasterizer, GpuRasterizer, SIZE_LIMIT } from "../engine/render/mod.ts";
import { encodeIndexedPng } from "../lab/picture.ts";
import type { GameData } from "../systems/game_data.ts";
import { HUD_KINDS, type HudKind, Presenter, STILL_VIEW, type ViewSettings } from "../systems/present/mod.ts";
import type { World } from "../systems/world.ts";
import { usageError, warn } from "./command.ts";
import { writeDiskFile } from "./disk.ts";

/** The values of `--size` and `--renderer`, as typed. */
export interface ShotOptions {
  readonly size?: string;
  readonly renderer?: string;
}

export function parseHudKind(option: string, text: string): HudKind {
  const kind = HUD_KINDS.find((kind) => kind === text);
  if (kind === undefined) throw usageError(option, `'${text}' is no HUD; there are ${HUD_KINDS.join(", ")}`);
  return kind;
}

function parseSize(text: string | undefined): Pick<ViewSettings, "width" | "height"> {
  if (text === undefined) return STILL_VIEW;
  const [width, height] = (/^(\d+)x(\d+)$/i.exec(text) ?? []).slice(1).map(Number);
  if (!(Math.min(width, height) >= 1 && Math.max(width, height) <= SIZE_LIMIT)) {
    throw usageError("--size", `'${text}' is not WIDTHxHEIGHT with both from 1 to ${SIZE_LIMIT}`);
  }
  return { width, height };
}

async function openGpuRasterizer(renderer: string | undefined): Promise<GpuRasterizer | undefined> {
  if (renderer === "cpu") return undefined;
  if (renderer !== undefined && renderer !== "gpu") throw usageError("--renderer", `'${renderer}' is not gpu or cpu`);
  // Mesa looks for a display there, needs none, and prints an error if the variable is unset.
  if (Deno.build.os === "linux" && !Deno.env.get("XDG_RUNTIME_DIR")) Deno.env.set("XDG_RUNTIME_DIR", "/nonexistent");
  const gpu = await GpuRasterizer.create();
  if (gpu) return gpu;
  if (renderer === "gpu") throw new InputError("--renderer gpu", "no WebGPU adapter was found; use --renderer cpu");
  warn("no WebGPU adapter was found, so the fallback draws the picture");
}

export class ShotCamera {
  private readonly cpu = new CpuRasterizer();

  /** With no `renderer` it uses the GPU if there is one. Call `close` when done. */
  static async open(data: GameData, options: ShotOptions): Promise<ShotCamera> {
    const { width, height } = parseSize(options.size), gpu = await openGpuRasterizer(options.renderer);
    return new ShotCamera(new Presenter(data), { ...STILL_VIEW, width, height }, gpu);
  }

  private constructor(
    private readonly presenter: Presenter,
    private readonly settings: ViewSettings,
    private readonly gpu: GpuRasterizer | undefined,
  ) {}

  /** Writes what player 0 sees now. A picture does not depend on those taken before it. */
  async shoot(world: World, path: string, settings: Partial<ViewSettings>): Promise<void> {
    this.presenter.forget();
    const scene = this.presenter.present(world, 0, { ...this.settings, ...settings });
    this.gpu?.draw(scene);
    writeDiskFile(path, encodeIndexedPng(await this.gpu?.read() ?? this.cpu.draw(scene), scene.colors));
  }

  close(): void {
    this.gpu?.destroy();
  }
}
