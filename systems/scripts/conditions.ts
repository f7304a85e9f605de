/** The questions that a script can ask. con/host.ts gives the keyword for each. */
import { Button } from "../../components/input.ts";
import { holds } from "../../components/player.ts";
import { scriptState } from "../../components/views.ts";
import type { ScriptConditions } from "../../con/host.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { SurfaceFlag } from "../../engine/formats/map_flags.ts";
import { isSpriteContact, isWallContact } from "../../engine/geometry/contact.ts";
import { angleDelta } from "../../engine/math/angle.ts";
import { resolveDamage } from "../combat/pending_damage.ts";
import { hasSpaceAbove, hasSpaceBelow } from "../motion/gravity.ts";
import { health } from "../player/harm.ts";
import { chance, random } from "../random.ts";
import { isAvatar, isEnemy } from "../sprites.ts";
import { SectorTag } from "../tags.ts";
import { INVENTORY_PICKUPS } from "../tile_groups.ts";
import { isSquished } from "./falling.ts";
import { gotWeaponOnce, inventoryDiffers } from "./gifts.ts";
import { isPlayerInState } from "./player_states.ts";
import { hasClearShot, isAwayFromWalls, seesPlayer, seesQuarry } from "./senses.ts";
import type { Run } from "./run.ts";
import { dodge } from "./steering.ts";

function tagHere({ world, id }: Run): number {
  return world.sector.lotag[world.sprite.sector[id]];
}

export const conditions: ScriptConditions<Run> = {
  chance: ({ world }, odds) => chance(world, odds),

  hasTile: ({ world, id }, tile) => world.sprite.tile[id] === tile,
  hasPalette: ({ world, id }, palette) => world.sprite.palette[id] === palette,
  hasAi: ({ world, id }, ai) => scriptState(world).ai[id] === ai,
  hasAction: ({ world, id }, action) => scriptState(world).action[id] === action,
  hasMove: ({ world, id }, move) => scriptState(world).move[id] === move,
  isActionCountAtLeast: ({ world, id }, count) => scriptState(world).actionCount[id] >= count,
  isCountAtLeast: ({ world, id }, count) => scriptState(world).count[id] >= count,
  isFreeToRoam: ({ world, id }) => world.body.homeSector[id] === NONE,
  isBlocked: ({ world, id }) =>
    isWallContact(world.body.lastContact[id]) || isSpriteContact(world.body.lastContact[id]),
  // The simulation never knows what is playing. In the original's table of sound owners, an unused entry names sprite 0.
  isSilent: ({ id }) => id !== 0,

  takesHit: ({ world, id }) => resolveDamage(world, id) !== NONE,
  wasHitBy: ({ world, id }, tile) => world.damage.cause[id] === tile,
  wasSpawnedBy: ({ world, id }, tile) => world.damage.cause[id] === tile,
  isStrengthAtMost: ({ world, id }, strength) => world.sprite.strength[id] <= strength,
  // Anything but a player survives at 0.
  isDead: ({ world, id }) => world.sprite.strength[id] < (isAvatar(world, id) ? 1 : 0),
  isSquished,

  canSee: seesQuarry,
  canSeeTarget: (run) => seesPlayer(run, (random(run.world) & 41) << 8, 0),
  canShootTarget: hasClearShot,
  isBulletNear: ({ world, id }) => dodge(world, id),
  isAwayFromWall: isAwayFromWalls,

  isOnWater(run) {
    const { sprite, sector } = run.world;
    return tagHere(run) === SectorTag.WaterSurface &&
      Math.abs(sprite.z[run.id] - sector.floorZ[sprite.sector[run.id]]) < 32 << 8;
  },
  isInWater: (run) => tagHere(run) === SectorTag.Underwater,
  isOutside: ({ world, id }) => (world.sector.ceilingFlags[world.sprite.sector[id]] & SurfaceFlag.Sky) !== 0,
  isInSpace: ({ world, id }) => hasSpaceAbove(world, world.sprite.sector[id]),
  isInOuterSpace: ({ world, id }) => hasSpaceBelow(world, world.sprite.sector[id]),
  isGapLess: ({ world, id }, height) => (world.body.floorZ[id] - world.body.ceilingZ[id]) >> 8 < height,
  isFloorWithin: ({ world, id }, height) => world.body.floorZ[id] - world.sprite.z[id] <= height << 8,
  isCeilingWithin: ({ world, id }, height) => world.sprite.z[id] - world.body.ceilingZ[id] <= height << 8,

  isPlayerNearer: (run, distance) => run.distance < distance,
  isPlayerFarther: (run, distance) => run.distance > distance,
  isPlayerInState,
  isPlayerHealthLess: ({ world, player }, limit) => health(world, player) < limit,
  isPlayerPressingUse: ({ player }) => holds(player, Button.Use),
  isAngleToPlayerWithin: ({ world, id, player }, angle) =>
    Math.abs(angleDelta(player.angle, world.sprite.angle[id])) <= angle,
  playerInventoryDiffers: inventoryDiffers,
  gotWeaponOnce,

  isMultiplayer: ({ world }) => world.multiplayer,
  respawns({ world, id }) {
    const { options } = world;
    if (isEnemy(world, id)) return options.respawnMonsters;
    return INVENTORY_PICKUPS.has(world.sprite.tile[id]) ? options.respawnInventory : options.respawnItems;
  },
};
