/** Pictures of a world, drawn in software. */
import { encode } from "fast-png";
import { COLOR_COUNT } from "../engine/formats/palette.ts";
import { CpuRasterizer, type Frame, SIZE_LIMIT } from "../engine/render/mod.ts";
import type { GameData } from "../systems/game_data.ts";
import { HUD_KINDS, Presenter, STILL_VIEW, type ViewSettings } from "../systems/present/mod.ts";
import type { World } from "../systems/world.ts";
import { checkKeys, checkWhole, matchName } from "./checks.ts";

/** A presenter holds a copy of all the art, so each game has just one. */
const presenters = new WeakMap<GameData, Presenter>();

/** `colors` is a scene's. */
export function encodeIndexedPng(frame: Frame, colors: Uint8Array): Uint8Array {
  const palette = Array.from({ length: COLOR_COUNT }, (_, index) => [...colors.subarray(4 * index, 4 * index + 3)]);
  return encode({ width: frame.width, height: frame.height, data: frame.indices, depth: 8, channels: 1, palette });
}

/** What is left out is as in a still: 640×480, with no weapon and no status bar. */
export function completeView(given: Partial<ViewSettings>): ViewSettings {
  checkKeys(given, Object.keys(STILL_VIEW), "view setting");
  const view = { ...STILL_VIEW, ...given };
  checkWhole("width", view.width, 1, SIZE_LIMIT);
  checkWhole("height", view.height, 1, SIZE_LIMIT);
  return { ...view, hud: matchName(view.hud, HUD_KINDS, "HUD") };
}

export function takePicture(world: World, player: number, view: Partial<ViewSettings>): Uint8Array {
  if (!presenters.has(world.data)) presenters.set(world.data, new Presenter(world.data));
  const presenter = presenters.get(world.data)!;
  presenter.forget();
  const scene = presenter.present(world, player, completeView(view));
  return encodeIndexedPng(new CpuRasterizer().draw(scene), scene.colors);
}
