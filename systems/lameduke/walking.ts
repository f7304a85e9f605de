/** Getting about in LameDuke. The body moves as Duke's does, but nothing that it touches can harm it. */
import { Button } from "../../components/input.ts";
import { holds, type Player } from "../../components/player.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { floorZAt } from "../../engine/geometry/slope.ts";
import { changeSector } from "../../engine/geometry/sprite_lists.ts";
import { drift } from "../cheats/no_clipping.ts";
import { pushPlayerOut } from "../player/crushing.ts";
import { BODY_RADIUS, HEADROOM, STEP_CLEARANCE } from "../player/dimensions.ts";
import { probeFooting } from "../player/footing.ts";
import { applyFriction } from "../player/friction.ts";
import { clipPlayer } from "../player/slide.ts";
import { standOrFall } from "../player/standing.ts";
import { rememberPose } from "../player/stride.ts";
import { applyThrust } from "../player/thrust.ts";
import { placeBody } from "../sprites.ts";
import { SectorTag } from "../tags.ts";
import type { World } from "../world.ts";

/** Duke's rules of motion are for tics of half the length, so two rounds of them keep the same pace. */
const MOVES_PER_TIC = 2;

export function beginStride(_world: World, player: Player): void {
  player.mouseAim = holds(player, Button.MouseAim);
  rememberPose(player);
}

export function walk(world: World, player: Player): void {
  for (let move = 0; move < MOVES_PER_TIC; move++) {
    probeFooting(world, player);
    player.footingTag = SectorTag.Plain;
    standOrFall(world, player);
    player.fallTics = player.hardLanding = 0;
    applyThrust(world, player);
    applyFriction(world, player);
    slideWithinMap(world, player);
  }
}

/** Clipping knows only walls, so it lets a player into a pillar that is too high to step onto. */
function meetsTallPillar(world: World, { sector, x, y, z, sectorFloorZ }: Player): boolean {
  const groundZ = floorZAt(world, sector, x, y);
  return groundZ < Math.min(world.sector.floorZ[sector], sectorFloorZ, z + STEP_CLEARANCE);
}

function slideWithinMap(world: World, player: Player): void {
  const { x, y, sector } = player;
  if (world.game.noClipping) drift(world, player);
  else {
    clipPlayer(world, player, player.velocityX, player.velocityY, STEP_CLEARANCE);
    pushPlayerOut(world, player, BODY_RADIUS, HEADROOM);
    if (player.sector === NONE || meetsTallPillar(world, player)) {
      player.x = x;
      player.y = y;
      player.sector = sector;
    }
  }
  placeBody(world, player);
  changeSector(world, player.id, player.sector);
}
