/** The expander's instant shot. Its spark is an actor, whose script makes it swell. */
import { Status } from "../../components/status.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { SpriteFlag, SurfaceFlag } from "../../engine/formats/map_flags.ts";
import type { Behaviour } from "../behaviour.ts";
import { Palette } from "../palettes.ts";
import { strikeCeiling } from "../sectors/breakable_ceilings.ts";
import { strikeWall } from "../sectors/breakable_walls.ts";
import { createSprite, setLook } from "../spawn/create.ts";
import { KEY_CARD_LOCKS } from "../tile_groups.ts";
import { Tile } from "../tiles.ts";
import { aimAndTrace } from "./hitscan.ts";
import { strikeSprite } from "./strike.ts";

export const expanderRay: Behaviour = {
  tiles: [Tile.ExpanderSpark],
  shoot(world, shot) {
    const { sprite } = world;
    const hit = aimAndTrace(world, shot);
    // It is listed in the shooter's sector, wherever it landed.
    const spark = createSprite(world, Tile.ExpanderSpark, Status.Actor, shot.shooter, shot.sector, hit.x, hit.y, hit.z);
    setLook(world, spark, -16, 1);
    sprite.angle[spark] = shot.angle;
    sprite.palette[spark] = Palette.Red;
    sprite.flags[spark] = SpriteFlag.Centered | SpriteFlag.Translucent;

    if (hit.sprite !== NONE) strikeSprite(world, hit.sprite, spark);
    else if (hit.wall !== NONE) {
      if (KEY_CARD_LOCKS.has(world.wall.tile[hit.wall])) return;
      strikeWall(world, spark, hit.wall, hit.x, hit.y, hit.z, Tile.ExpanderSpark);
    } else if (hit.sector !== NONE && shot.descent < 0 && !(world.sector.ceilingFlags[hit.sector] & SurfaceFlag.Sky)) {
      strikeCeiling(world, hit.sector);
    }
  },
};
