/** What happens at once when one sprite strikes another. The loss of health comes later: see pending_damage.ts. */
import { setStatus } from "../../components/entities.ts";
import { Weapon } from "../../components/player.ts";
import { Status } from "../../components/status.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import { ANGLE_MASK, HALF_TURN } from "../../engine/math/angle.ts";
import { SLEEP_TICS } from "../actors/sleep.ts";
import { pushClear } from "../motion/move_sprite.ts";
import { Skill } from "../options.ts";
import { Palette } from "../palettes.ts";
import { leaveCamera } from "../player/viewpoint.ts";
import { jitter } from "../random.ts";
import { saturate16 } from "../spawn/create.ts";
import { spawn } from "../spawn/spawn.ts";
import { isAvatar, isEnemy, playerOf, setSize } from "../sprites.ts";
import { IMMOVABLE_ENEMIES, SLIMERS } from "../tile_groups.ts";
import { TileSet } from "../tile_tables.ts";
import { Tile } from "../tiles.ts";
import { shoot } from "../weapons/shoot.ts";
import type { World } from "../world.ts";
import { addStrength, depositDamage, SHRUNKEN_SIZE } from "./pending_damage.ts";

const BLOODLESS = new TileSet([Tile.Drone, Tile.Turret, Tile.Commander, ...SLIMERS.tiles]);
const SHOTGUN_SPLATS = [Tile.BloodSplat3, Tile.BloodSplat1, Tile.BloodSplat2, Tile.BloodSplat4];

/** Map units a tic for each point of damage. */
export const KNOCKBACK = 4;

export function strikeSprite(world: World, id: number, by: number): void {
  (world.behaviours.hit.get(world.sprite.tile[id]) ?? strikeBody)(world, id, by);
}

/** For everything that has no way of its own to break. */
export function strikeBody(world: World, id: number, by: number): void {
  const { sprite } = world;
  const weapon = sprite.tile[by];
  const ownShot = sprite.owner[by] === id;
  if (isDecoration(world, id) || sprite.status[id] === Status.Projectile || (ownShot && weapon !== Tile.FreezeBolt)) {
    return;
  }

  if (isEnemy(world, id)) {
    woundEnemy(world, id, by);
    if (weapon === Tile.ShrinkBolt && (sprite.repeatX[id] < SHRUNKEN_SIZE || sprite.tile[id] === Tile.Shark)) return;
  }
  if (sprite.status[id] === Status.Asleep) return;
  if (weapon === Tile.FreezeBolt) {
    const frozenPlayer = isAvatar(world, id) && sprite.palette[id] === Palette.Frozen;
    if (frozenPlayer || (ownShot && world.settings.freezerHurtsOwner === 0)) return;
  }
  depositDamage(world, id, by);
  if (sprite.status[id] === Status.Player) disturbPlayer(world, id, by);
}

function isDecoration({ sprite }: World, id: number): boolean {
  return (sprite.flags[id] & SpriteFlag.WallAligned) !== 0 && sprite.status[id] === Status.Scenery &&
    sprite.hitag[id] === 0 && sprite.lotag[id] === 0;
}

/** A gout of blood from where `by` struck, up to `scatter` off its own heading. */
export function spurtBlood(world: World, by: number, scatter: number): number {
  const { sprite } = world;
  const blood = spawn(world, by, Tile.Gore);
  setSize(world, blood, 24);
  sprite.z[blood] += 4 << 8;
  sprite.speed[blood] = 16;
  sprite.angle[blood] += jitter(world, scatter);
  return blood;
}

function woundEnemy(world: World, id: number, by: number): void {
  const { sprite } = world;
  const tile = sprite.tile[id], attacker = sprite.owner[by];
  // The doubled strength goes into the rocket's blast as well.
  if (sprite.tile[by] === Tile.Rocket) addStrength(world, by, sprite.strength[by]);

  if (!BLOODLESS.has(tile) && sprite.tile[by] !== Tile.FreezeBolt && world.program.actors.type[tile] === 0) {
    const blood = spurtBlood(world, by, 32);
    if (sprite.palette[by] === Palette.GreenBlood) sprite.palette[blood] = Palette.GreenBlood;
  }
  const byShotgun = isAvatar(world, attacker) && playerOf(world, attacker).weapon === Weapon.Shotgun;
  if (byShotgun && tile !== Tile.Turret && tile !== Tile.Drone) {
    for (const splat of SHOTGUN_SPLATS) shoot(world, id, splat);
  }
  if (!IMMOVABLE_ENEMIES.has(tile)) knockBack(world, id, by);
  if (sprite.status[id] === Status.Asleep) {
    setStatus(world, id, Status.Actor);
    world.body.sleepTimer[id] = SLEEP_TICS;
  }
}

/** The victim is turned to face the shot, and sent backwards. */
function knockBack(world: World, id: number, by: number): void {
  const { sprite } = world;
  if (!(sprite.flags[id] & SpriteFlag.Alignment)) sprite.angle[id] = (sprite.angle[by] + HALF_TURN) & ANGLE_MASK;
  sprite.speed[id] = saturate16(-sprite.strength[by] * KNOCKBACK);
  pushClear(world, id);
}

function disturbPlayer(world: World, id: number, by: number): void {
  const { sprite } = world;
  leaveCamera(world, playerOf(world, id));
  if (sprite.tile[by] === Tile.ShrinkBolt && sprite.repeatX[id] < SHRUNKEN_SIZE) return;
  // This comes after the deposit, so on the hard skills it strengthens only the blast that follows.
  if (world.options.skill >= Skill.Hard && !isAvatar(world, sprite.owner[by])) {
    addStrength(world, by, sprite.strength[by] >> 1);
  }
}
