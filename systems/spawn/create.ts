/** Making a bare sprite, to which no spawn rule applies. */
import { addSprite } from "../../components/entities.ts";
import { scriptState } from "../../components/views.ts";
import { NONE, readOrZero } from "../../engine/formats/columns.ts";
import { reportOnce } from "../reports.ts";
import { rememberPosition, setMotion, setPosition, setSize } from "../sprites.ts";
import type { World } from "../world.ts";

export const NO_DAMAGE = -1;

/** Clears what the game knows of a sprite beside its map columns. */
export function resetSpriteState(world: World, id: number, cause: number, attacker: number): void {
  const { body, damage } = world;
  const script = scriptState(world);
  rememberPosition(world, id);
  body.lastSeenX[id] = body.lastSeenY[id] = 0;
  body.lastContact[id] = body.sleepTimer[id] = body.probeDelay[id] = 0;
  body.homeSector[id] = body.stackedTic[id] = NONE;
  damage.pending[id] = NO_DAMAGE;
  damage.cause[id] = cause;
  damage.attacker[id] = attacker;
  script.count[id] =
    script.move[id] =
    script.actionCount[id] =
    script.frame[id] =
      0;
  script.action[id] = script.ai[id] = script.savedPalette[id] = 0;
}

/** Gives a sprite the strength, action and move that its script declares. */
export function applyScriptHeader(world: World, id: number): void {
  const { actors } = world.program;
  const script = scriptState(world);
  const tile = world.sprite.tile[id];
  world.sprite.strength[id] = saturate16(actors.strength[tile]);
  script.action[id] = actors.action[tile];
  script.move[id] = actors.move[tile];
}

/** Strengths and speeds stop at the ends of their 16-bit columns, so that a huge hit cannot heal or pull. */
export function saturate16(value: number): number {
  return value > 32767 ? 32767 : value < -32768 ? -32768 : value;
}

/**
 * A new sprite with no size, shade or motion. `owner` may be NONE.
 * In a full world it is the overflow slot, so callers need not check.
 */
export function createSprite(
  world: World,
  tile: number,
  status: number,
  owner: number,
  sector: number,
  x: number,
  y: number,
  z: number,
): number {
  const { sprite, body } = world;
  let id = addSprite(world, sector, status, owner);
  if (id === NONE) {
    reportOnce(world, `more than ${world.capacity} sprites at once: new ones are dropped`);
    id = world.capacity;
  }
  setPosition(world, id, x, y, z);
  setSize(world, id, 0);
  setMotion(world, id, 0, 0, 0);
  sprite.tile[id] = Math.max(tile, 0);
  sprite.flags[id] =
    sprite.shade[id] =
    sprite.palette[id] =
    sprite.clipDistance[id] =
      0;
  sprite.offsetX[id] =
    sprite.offsetY[id] =
    sprite.parameter[id] =
    sprite.lotag[id] =
      0;
  resetSpriteState(world, id, readOrZero(sprite.tile, owner), owner);
  body.floorZ[id] = readOrZero(body.floorZ, owner);
  body.ceilingZ[id] = readOrZero(body.ceilingZ, owner);
  applyScriptHeader(world, id);
  scriptState(world).moveFlags[id] = world.program.actors.moveFlags[sprite.tile[id]];
  return id;
}

export function setLook(world: World, id: number, shade: number, repeatX: number, repeatY: number = repeatX): void {
  world.sprite.shade[id] = shade;
  setSize(world, id, repeatX, repeatY);
}
