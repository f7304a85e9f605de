/** Small made-up levels, with made-up tiles and scripts, for testing the game without any data. */
import { EventKind } from "../../components/events.ts";
import { Weapon, WEAPON_COUNT } from "../../components/player.ts";
import { Status } from "../../components/status.ts";
import { compileScripts } from "../../con/compile.ts";
import type { Tiles } from "../../engine/formats/art.ts";
import type { Palette } from "../../engine/formats/palette.ts";
import { createTileMetrics } from "../../engine/formats/tile_metrics.ts";
import { buildRooms, type RoomPlan } from "../../lab/room.ts";
import { createWorld } from "../../systems/create_world.ts";
import type { GameData } from "../../systems/game_data.ts";
import type { GameOptions } from "../../systems/options.ts";
import { type Controls, makeInput } from "../../systems/player/controls.ts";
import { step } from "../../systems/step.ts";
import { Tile } from "../../systems/tiles.ts";
import type { World } from "../../systems/world.ts";
import { filesOf } from "./made_up_files.ts";

export { buildRooms as makeMap, CEILING_Z, ROOM_SIZE, type SpriteFields } from "../../lab/room.ts";

/** A solid enemy of strength 1,000 that stands still and takes its damage. */
export const DUMMY = 5000;

export interface Level extends RoomPlan {
  /** CON text that follows `BASE_SCRIPT`. An actor defined again replaces the first. */
  script?: string;
  options?: Partial<GameOptions>;
  previous?: World;
}

const fleeting = (...tiles: number[]) => tiles.map((tile) => `actor ${tile} 0 ifcount 8 killit enda`).join("\n");

/** The least that makes the game's rules work: strengths for the shots, a mortal player, and effects that end. */
export const BASE_SCRIPT = `
actor ${Tile.Player} 100 ifhitweapon nullop ifdead { ifhitspace resetplayer } enda
actor ${Tile.Kick} 10 enda
actor ${Tile.Bullet} 6 ifcount 2 killit enda
actor ${Tile.Pellet} 10 enda
actor ${Tile.ChaingunBullet} 9 enda
actor ${Tile.Rocket} 140 enda
actor ${Tile.PipeBomb} 140 enda
actor ${Tile.TripBomb} 100 enda
actor ${Tile.FreezeBolt} 20 enda
actor ${Tile.ShrinkBolt} 0 enda
actor ${Tile.ExpanderSpark} 15 ifcount 8 killit enda
actor ${Tile.LaserBolt} 7 enda
actor ${Tile.Spit} 8 enda
actor ${Tile.PsychicBlast} 38 enda
actor ${Tile.Mortar} 50 enda
${fleeting(Tile.Smoke, Tile.Explosion, Tile.GroundExplosion, Tile.ShrinkBurst, Tile.Bubble, Tile.Burning)}
${fleeting(Tile.TeleportStar, Tile.TeleportBeam, Tile.ForceRipple)}
useractor 1 ${DUMMY} 1000 cstator 257 ifhitweapon nullop enda
`;

const metrics = createTileMetrics();
metrics.width.fill(32);
metrics.height.fill(64);
// A player whose body ended below their eye would stand on it.
metrics.height[Tile.Player] = 82;
const programs = new Map<string, GameData["program"]>();

/** Every tile but the player's is 32×64. There are no pixels and no palette. */
export function madeUpData(script = ""): GameData {
  const files = filesOf({ "GAME.CON": BASE_SCRIPT + script });
  if (!programs.has(script)) programs.set(script, compileScripts(files));
  return { files, program: programs.get(script)!, tiles: metrics as Tiles, palette: {} as Palette };
}

/** A level at tic 0. What it has reported is in `world.reported`. */
export function makeWorld(level: Level = {}) {
  const context = { report: () => {}, previous: level.previous };
  return createWorld(madeUpData(level.script), buildRooms(level), level.options, context);
}

/** Plays `tics` tics, with these controls for each player in order. Gives the sounds that were asked for. */
export function play(world: World, tics: number, ...controls: Controls[]) {
  const sounds = new Set<number>();
  for (let tic = 0; tic < tics; tic++) {
    step(world, world.players.map((player, number) => makeInput(player, controls[number] ?? {})));
    for (const { kind, value } of world.events) {
      if (kind === EventKind.Sound || kind === EventKind.SoundOnce) sounds.add(value);
    }
  }
  return sounds;
}

/** Plays until `done`, and gives the number of tics that it took. Throws if `limit` tics are not enough. */
export function playUntil(world: World, done: () => boolean, limit = 1000, ...controls: Controls[]) {
  for (let tic = 0; tic <= limit; tic++) {
    if (done()) return tic;
    play(world, 1, ...controls);
  }
  throw new Error(`still waiting after ${limit} tics for ${done}`);
}

/** Presses buttons for one tic and lets go for one. */
export function tap(world: World, buttons: number) {
  return play(world, 1, { buttons }).union(play(world, 1));
}

/** A level whose players have finished their opening gesture and have the pistol up. */
export function readyWorld(level: Level = {}) {
  const world = makeWorld(level);
  play(world, 48);
  return world;
}

/** Gives the first player every weapon, fully loaded, with `weapon` in hand. */
export function arm(world: World, weapon: number = Weapon.Pistol) {
  const [player] = world.players;
  player.hasWeapon.fill(1);
  for (let slot = 0; slot < WEAPON_COUNT; slot++) player.ammo[slot] = world.settings.maxAmmo[slot];
  player.weapon = weapon;
  return player;
}

/** The ids of the sprites that exist with any of these tiles. */
export function spritesOf({ sprite, capacity }: World, ...tiles: number[]) {
  const ids: number[] = [];
  for (let id = 0; id < capacity; id++) {
    if (sprite.status[id] !== Status.Free && tiles.includes(sprite.tile[id])) ids.push(id);
  }
  return ids;
}
