/**
 * Nextsector as a library. It is safe to import in a browser.
 *
 * ```ts
 * import { loadGame, makeInput, RUN, speedOf, startLevel, step } from "@nextsector/nextsector";
 *
 * const world = startLevel(loadGame());
 * const [player] = world.players;
 * for (let tic = 0; tic < 30; tic++) step(world, [makeInput(player, { forward: RUN })]);
 * console.log(speedOf(player));
 * ```
 *
 * docs/library.md lists every name. For experiments, start from `Lab`: docs/lab.md is its cookbook.
 *
 * @module
 */
export type { GameEvent } from "./components/events.ts";
export type { Input } from "./components/input.ts";
export type { Player } from "./components/player.ts";
export { hashState, restore, snapshot } from "./components/snapshot.ts";
export { AudioEngine, SAMPLE_RATE } from "./engine/audio/mod.ts";
export * from "./engine/edit/mod.ts";
export type { Files } from "./engine/formats/files.ts";
export { InputError } from "./engine/formats/input_error.ts";
export { type MapFile, readMap, writeMap } from "./engine/formats/map.ts";
export { convertMap } from "./engine/formats/map_convert.ts";
export { mountFile } from "./engine/formats/mount.ts";
export type { Clock, Dial, Link, Listener } from "./engine/net/link.ts";
export { CpuRasterizer, GpuRasterizer, toRgba } from "./engine/render/mod.ts";
export * from "./lab/mod.ts";
export { type CheatRequest, type CheatResult, enterCheat } from "./systems/cheats/mod.ts";
export { CheatMatcher } from "./systems/cheats/matcher.ts";
export { type Demo, mapOfDemo, readDemo, writeDemo } from "./systems/demos/demo.ts";
export { DemoPlayback } from "./systems/demos/playback.ts";
export { DemoRecorder } from "./systems/demos/recorder.ts";
export { type GameData, loadMap } from "./systems/game_data.ts";
export { type ClientOptions, RoomClient } from "./systems/net/peer/client.ts";
export { Relay } from "./systems/net/relay/relay.ts";
export type { Rules } from "./systems/net/protocol/setup.ts";
export type { GameOptions } from "./systems/options.ts";
export { AXES, controllerControls, stickAxes } from "./systems/player/controller.ts";
export { type Controls, makeInput } from "./systems/player/controls.ts";
export { DEFAULT_VIEW, Presenter, type ViewSettings } from "./systems/present/mod.ts";
export { Soundscape } from "./systems/present/sound/mod.ts";
export { isSave, loadWorld, readSaveInfo, type SaveInfo, saveWorld } from "./systems/saves/mod.ts";
export { DUKE, LAMEDUKE, type Profile } from "./systems/profile.ts";
export { startLevel } from "./systems/start_level.ts";
export { step } from "./systems/step.ts";
export type { World } from "./systems/world.ts";
