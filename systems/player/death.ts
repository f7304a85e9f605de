/** A dead player's turn: the moment of death, the score, and the view from the floor. */
import { EYE_HEIGHT, LEVEL_HORIZON, type Player } from "../../components/player.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import { ANGLE_MASK, HALF_TURN } from "../../engine/math/angle.ts";
import { showQuote, stopSound } from "../cues.ts";
import { Palette } from "../palettes.ts";
import { Quote } from "../quotes.ts";
import { random } from "../random.ts";
import { Sound } from "../sounds.ts";
import { updatePlayerSector } from "../sprites.ts";
import { END_TURN, type StepResult } from "../system.ts";
import { SectorTag } from "../tags.ts";
import type { World } from "../world.ts";
import { pushPlayerOut } from "./crushing.ts";
import { HEADROOM, STEP_CLEARANCE } from "./dimensions.ts";
import { stopScreaming } from "./falling.ts";
import { type Flash, flash, isAlive } from "./harm.ts";
import { clipPlayer } from "./slide.ts";
import { rememberPose } from "./stride.ts";

const DEATH_FLASH: Flash = [63, 0, 0, 63];
const SINK_SPEED = 348;
const CORPSE_RADIUS = 128;

export function lieDead(world: World, player: Player): StepResult {
  if (isAlive(world, player)) return;
  const frozen = world.sprite.palette[player.id] === Palette.Frozen;
  // A frozen player has no health but may yet thaw, and so goes through this on every tic.
  if (player.deathTilt === 0) die(world, player, frozen);
  if (player.footingTag === SectorTag.Underwater) sink(world, player);

  rememberPose(player);
  player.horizon = LEVEL_HORIZON;
  player.slopeHorizon = 0;
  updatePlayerSector(world, player);
  pushPlayerOut(world, player, CORPSE_RADIUS, STEP_CLEARANCE);
  if (player.floorZ > player.ceilingZ + (16 << 8) && !frozen) {
    player.tilt = (player.deathTilt + ((player.floorZ + player.z) >> 7)) & ANGLE_MASK;
  }
  player.inTransporter = false;
  return END_TURN;
}

function die(world: World, player: Player, frozen: boolean): void {
  const { sprite } = world;
  const { id } = player;
  const hasBody = !(sprite.flags[id] & SpriteFlag.Invisible);
  if (!frozen) {
    flash(player, DEATH_FLASH);
    player.z -= 16 << 8;
    sprite.z[id] -= 16 << 8;
    const lean = random(world) & 255;
    player.deathTilt = (lean - (random(world) & 1) * HALF_TURN) & ANGLE_MASK;
    if (hasBody) sprite.flags[id] = 0;
  }
  player.jetpackTics = 0;
  player.hologram = NONE;
  stopSound(world, Sound.JetpackIdle, id);
  stopScreaming(world, player);
  if (world.multiplayer && (!frozen || !hasBody)) scoreFrag(world, player);
}

function scoreFrag(world: World, victim: Player): void {
  const killer = world.players[victim.killedBy];
  victim.killedBy = victim.number;
  if (killer === victim) {
    victim.suicides++;
    return;
  }
  killer.frags++;
  killer.fragsOf[victim.number]++;
  showQuote(world, victim, Quote.KilledBy, killer.number);
  showQuote(world, killer, Quote.Killed, victim.number);
}

/** Under water a corpse sinks, except in a transporter, where it rises. */
function sink(world: World, player: Player): void {
  if (player.inTransporter) {
    world.sprite.z[player.id] -= 512;
    world.sprite.speedZ[player.id] = -SINK_SPEED;
  } else if (Math.abs(player.z - player.floorZ) > EYE_HEIGHT >> 1) player.z += SINK_SPEED;
  clipPlayer(world, player, 0, 0, HEADROOM);
}
