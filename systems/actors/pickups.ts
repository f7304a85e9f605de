/** How pickups enter a level. Picking them up is in the scripts. */
import { setStatus } from "../../components/entities.ts";
import { Status } from "../../components/status.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import type { Behaviour } from "../behaviour.ts";
import { fall } from "../motion/gravity.ts";
import { advance } from "../motion/move_sprite.ts";
import { Palette } from "../palettes.ts";
import { random } from "../random.ts";
import { setLook } from "../spawn/create.ts";
import { discard, isAboveSkill, isForMultiplayerOnly } from "../spawn/spawn.ts";
import { INVENTORY_PICKUPS } from "../tile_groups.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";

export const pickups: Behaviour = {
  tiles: [
    ...INVENTORY_PICKUPS.tiles,
    Tile.SmallHealth,
    Tile.LargeHealth,
    Tile.AtomicHealth,
    Tile.Armour,
    Tile.PistolPickup,
    Tile.ShotgunPickup,
    Tile.ChaingunPickup,
    Tile.RocketLauncherPickup,
    Tile.ShrinkerPickup,
    Tile.DevastatorPickup,
    Tile.TripBombPickup,
    Tile.FreezerPickup,
    Tile.PistolAmmo,
    Tile.LargePistolAmmo,
    Tile.ShotgunAmmo,
    Tile.ChaingunAmmo,
    Tile.RocketAmmo,
    Tile.PipeBombBox,
    Tile.ShrinkerAmmo,
    Tile.ExpanderAmmo,
    Tile.DevastatorAmmo,
    Tile.FreezerAmmo,
  ],
  spawn(world, id, parent) {
    const { sprite } = world;
    if (parent !== NONE) toss(world, id);
    else {
      sprite.owner[id] = id;
      sprite.flags[id] = 0;
    }
    if (isForMultiplayerOnly(world, id) || isAboveSkill(world, id)) return discard(world, id);
    sprite.palette[id] = Palette.Normal;
    if (sprite.tile[id] === Tile.AtomicHealth) sprite.flags[id] |= SpriteFlag.Centered;
    layOut(world, id, parent);
  },
};

/** A card's palette says which lock it opens. In a deathmatch everyone has all three already. */
export const keyCards: Behaviour = {
  tiles: [Tile.KeyCard],
  spawn: (world, id, parent) => world.deathmatch ? discard(world, id) : layOut(world, id, parent),
};

function toss(world: World, id: number): void {
  const { sprite } = world;
  sprite.z[id] -= 32 << 8;
  sprite.speedZ[id] = -1024;
  advance(world, id);
  sprite.flags[id] = random(world) & SpriteFlag.FlipX;
}

function layOut(world: World, id: number, parent: number): void {
  setLook(world, id, -17, world.sprite.tile[id] === Tile.PistolAmmo ? 16 : 32);
  setStatus(world, id, parent === NONE ? Status.Asleep : Status.Actor);
  if (parent === NONE) fall(world, id);
}
