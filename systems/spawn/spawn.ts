/** Making a sprite and applying its kind's spawn rule. */
import { setStatus } from "../../components/entities.ts";
import { Status } from "../../components/status.ts";
import { scriptState } from "../../components/views.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { fall } from "../motion/gravity.ts";
import { Palette } from "../palettes.ts";
import { setSize } from "../sprites.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { createSprite } from "./create.ts";

/** The bits of a `useractor`'s type. */
export const ActorType = { Enemy: 3, Stationed: 2 } as const;

/** Spawns `tile` where `parent` stands. */
export function spawn(world: World, parent: number, tile: number): number {
  const { sector, x, y, z } = world.sprite;
  const id = createSprite(world, tile, Status.Scenery, parent, sector[parent], x[parent], y[parent], z[parent]);
  applySpawnRule(world, id, parent);
  return id;
}

export function applySpawnRule(world: World, id: number, parent: number): void {
  const tile = world.sprite.tile[id];
  const rule = world.behaviours.spawn.get(tile);
  if (rule) rule(world, id, parent);
  else if (world.program.actors.hasScript[tile]) spawnScriptedActor(world, id, parent);
}

/** Gets rid of a sprite that should not appear: the effects phase deletes whatever has no size. */
export function discard(world: World, id: number): void {
  setSize(world, id, 0);
  setStatus(world, id, Status.Effect);
}

/** Mappers put the lowest skill at which a sprite appears in its lotag. */
export function isAboveSkill(world: World, id: number): boolean {
  return world.sprite.lotag[id] > world.options.skill;
}

/** Mappers mark a sprite as being for multiplayer games by giving it a palette. */
export function isForMultiplayerOnly(world: World, id: number): boolean {
  return !world.multiplayer && world.sprite.palette[id] !== 0;
}

/** Spends a palette that only marks a sprite as being for multiplayer games. Gives false if that discards it. */
export function admitToGame(world: World, id: number): boolean {
  const admitted = !isForMultiplayerOnly(world, id);
  if (admitted) world.sprite.palette[id] = Palette.Normal;
  else discard(world, id);
  return admitted;
}

function spawnScriptedActor(world: World, id: number, parent: number): void {
  const { sprite } = world;
  if (parent === NONE && isAboveSkill(world, id)) return discard(world, id);
  if (sprite.repeatX[id] === 0 || sprite.repeatY[id] === 0) setSize(world, id, 1);
  const type = world.program.actors.type[sprite.tile[id]];
  if (type & ActorType.Enemy) {
    if (!world.options.monsters) return discard(world, id);
    spawnScriptedEnemy(world, id, parent, type);
  } else {
    sprite.clipDistance[id] = 40;
    sprite.owner[id] = id;
    setStatus(world, id, Status.Actor);
  }
  if (parent !== NONE) sprite.angle[id] = sprite.angle[parent];
}

function spawnScriptedEnemy(world: World, id: number, parent: number, type: number): void {
  const { sprite } = world;
  fall(world, id);
  if (type & ActorType.Stationed) world.body.homeSector[id] = sprite.sector[id];
  world.game.enemyCount++;
  sprite.clipDistance[id] = 80;
  if (parent !== NONE && sprite.tile[parent] === Tile.Respawner) {
    scriptState(world).savedPalette[id] = sprite.palette[id] = sprite.palette[parent];
  }
  setStatus(world, id, parent === NONE ? Status.Asleep : Status.Actor);
}
