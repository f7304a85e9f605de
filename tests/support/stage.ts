/** Setting up sprites and blows without playing the game that would lead to them. */
import { setStatus } from "../../components/entities.ts";
import { Status } from "../../components/status.ts";
import { strikeSprite } from "../../systems/combat/strike.ts";
import { createSprite } from "../../systems/spawn/create.ts";
import { Tile } from "../../systems/tiles.ts";
import type { World } from "../../systems/world.ts";
import { type Level, makeWorld, spritesOf } from "./room.ts";

/** A level in which the map's sleepers have all woken. */
export function awakeWorld(level: Level) {
  const world = makeWorld(level);
  level.sprites?.forEach((_, id) => {
    if (world.sprite.status[id] === Status.Asleep) setStatus(world, id, Status.Actor);
  });
  return world;
}

/** A level whose sprite 0 is plain scenery, for things to be thrown from. */
export function worldWithSource(level: Level = {}, fields = {}) {
  return makeWorld({ ...level, sprites: [{ tile: 5001, z: -8192, ...fields }, ...level.sprites ?? []] });
}

/** Strikes a sprite with a shot of the first player's, which is gone by the next tic. */
export function hit(world: World, id: number, tile: number = Tile.Bullet, strength = 10) {
  const { sector, x, y, z } = world.sprite;
  const shot = createSprite(world, tile, Status.Effect, world.players[0].id, sector[id], x[id], y[id], z[id]);
  world.sprite.strength[shot] = strength;
  strikeSprite(world, id, shot);
  return shot;
}

export function exists(world: World, id: number, tile: number) {
  return spritesOf(world, tile).includes(id);
}

/** How many sprites have one of `tiles` tiles from `first` on. */
export function countOf(world: World, first: number, tiles = 1) {
  return spritesOf(world, ...Array.from({ length: tiles }, (_, offset) => first + offset)).length;
}

export const countScrap = (world: World) => countOf(world, Tile.Scrap6, 30);
export const countShards = (world: World) => countOf(world, Tile.GlassShard, 3);
export const healthOf = (world: World) => world.sprite.strength[world.players[0].id];
