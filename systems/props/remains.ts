/** Corpses and specimens, which burst and paint the walls. */
import { deleteSprite, setStatus } from "../../components/entities.ts";
import { Status } from "../../components/status.ts";
import { defineState } from "../../components/views.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import { TILE_LIMIT } from "../../engine/formats/tile_metrics.ts";
import type { Behaviour } from "../behaviour.ts";
import { playSound } from "../cues.ts";
import { throwGibs } from "../effects/gibs.ts";
import { randomAngle } from "../random.ts";
import { Sound } from "../sounds.ts";
import { saturate16 } from "../spawn/create.ts";
import { spawn } from "../spawn/spawn.ts";
import { BLOOD_SPLATS } from "../tile_groups.ts";
import { Tile } from "../tiles.ts";
import { shoot } from "../weapons/shoot.ts";
import type { World } from "../world.ts";
import { becomes, obstacle, shards, sounds, vanishes } from "./breakage.ts";

const SPECIMEN_JAR = 1358;
const SPECIMEN = 1359;

/** Bodies hidden as jokes. Each hit plays the sound in the lotag and drops the tile in the hitag. */
const CAMEOS = [1352, 1354, 1355, 4943];

const BODY_PARTS: readonly (readonly [tile: number, count: number])[] = [
  [Tile.Gib1, 1],
  [Tile.Gib2, 2],
  [Tile.Gib3, 3],
  [Tile.Gib4, 4],
  [Tile.Gib5, 1],
  [Tile.Gib3, 6],
];

const cameoState = defineState(({ sprite }) => ({ remark: sprite.lotag, gift: sprite.hitag }));

function layOutMarine(world: World, id: number): void {
  world.sprite.strength[id] = 20;
  world.sprite.flags[id] |= SpriteFlag.Solid;
  setStatus(world, id, Status.Asleep);
}

function rewards(world: World, id: number): void {
  const { remark, gift } = cameoState(world);
  playSound(world, remark[id], id);
  if (gift[id] < TILE_LIMIT) spawn(world, id, gift[id]);
}

function mutilate(world: World, id: number, by: number): void {
  const { strength, angle } = world.sprite;
  strength[id] = saturate16(strength[id] - strength[by]);
  if (strength[id] > 0) return;
  for (const splat of [...BLOOD_SPLATS.tiles, ...BLOOD_SPLATS.tiles]) {
    angle[id] = randomAngle(world);
    shoot(world, id, splat);
  }
  for (const [tile, count] of BODY_PARTS) throwGibs(world, id, tile, count);
  playSound(world, Sound.Squish);
  deleteSprite(world, id);
}

function spraysAllRound(world: World, id: number): void {
  for (let left = 48; left > 0; left--) {
    shoot(world, id, Tile.BloodSplat1);
    world.sprite.angle[id] += 333;
  }
  playSound(world, Sound.HeavyGlassBreak, id);
  playSound(world, Sound.Squish, id);
}

export const REMAINS: readonly Behaviour[] = [
  { tiles: [Tile.DeadMarine], spawn: layOutMarine, hit: mutilate },
  obstacle(CAMEOS, rewards, mutilate),
  obstacle([SPECIMEN_JAR], becomes(SPECIMEN), sounds(Sound.GlassBreak), shards(10)),
  obstacle([SPECIMEN], spraysAllRound, sounds(Sound.GlassBreak), shards(10), vanishes),
];
