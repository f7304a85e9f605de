/** Walls that close in push a player aside, doors that close on one open again, and failing both the player dies. */
import type { Player } from "../../components/player.ts";
import { ClipMask } from "../../engine/geometry/clip_mask.ts";
import { pushOut } from "../../engine/geometry/push_out.ts";
import { QUARTER_TURN } from "../../engine/math/angle.ts";
import { openestHeading } from "../motion/look_ahead.ts";
import { activateSector } from "../sectors/channels.ts";
import { isOperatedFromInside, isOperatedFromOutside } from "../sectors/operate.ts";
import { END_TURN, type StepResult } from "../system.ts";
import { SectorTagBit } from "../tags.ts";
import type { World } from "../world.ts";
import { BODY_RADIUS, HEADROOM } from "./dimensions.ts";
import { obliterate } from "./harm.ts";

/** Gaps from floor to ceiling, in z units. */
const DOOR_REOPENS_BELOW = 48 << 8;
const LIFT_REVERSES_BELOW = 32 << 8;

/** Gives true if there was no way out. */
export function pushPlayerOut(world: World, player: Player, radius: number, floorGap: number): boolean {
  const pushed = pushOut(
    world,
    player.x,
    player.y,
    player.z,
    player.sector,
    radius,
    HEADROOM,
    floorGap,
    ClipMask.Movement,
  );
  player.x = pushed.x;
  player.y = pushed.y;
  player.sector = pushed.sector;
  return pushed.stuck;
}

/**
 * The original means to ask whether a stuck player has little room, but tests the roomiest direction in place of its
 * distance. So being stuck kills only when the way out lies between east and south.
 */
function isStuckFatally(world: World, player: Player): boolean {
  return openestHeading(world, player.id, 8) < QUARTER_TURN;
}

export function resistCrushing(world: World, player: Player): StepResult {
  if (world.game.noClipping) return;
  const { body, sector } = world;
  const { id } = player;
  const crushed = pushPlayerOut(world, player, BODY_RADIUS, HEADROOM) && isStuckFatally(world, player);
  if (crushed || Math.abs(body.floorZ[id] - body.ceilingZ[id]) < DOOR_REOPENS_BELOW) {
    const here = world.sprite.sector[id], tag = sector.lotag[here];
    const closing = !(tag & SectorTagBit.Open) && (isOperatedFromInside(tag) || isOperatedFromOutside(tag));
    if (closing) activateSector(world, here, id);
  } else if (Math.abs(player.floorZ - player.ceilingZ) < LIFT_REVERSES_BELOW) {
    if (isOperatedFromInside(sector.lotag[player.footingSector])) activateSector(world, player.footingSector, id);
  }
  if (!crushed) return;
  obliterate(world, player);
  return END_TURN;
}
