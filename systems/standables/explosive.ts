/**
 * Canisters that blow up together by channel, each after the delay in its lotag, and set off the effectors on that
 * channel. One drawn very thin in the map is invisible, and only takes part in such a chain.
 */
import { deleteSprite } from "../../components/entities.ts";
import { defineState } from "../../components/views.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import { Status } from "../../components/status.ts";
import type { Behaviour } from "../behaviour.ts";
import { hitRadius } from "../combat/hitradius.ts";
import { resolveDamage } from "../combat/pending_damage.ts";
import { playSound } from "../cues.ts";
import { signalExplosive } from "../effectors/signals.ts";
import { throwScrap } from "../effects/scrap.ts";
import { Sound } from "../sounds.ts";
import { saturate16 } from "../spawn/create.ts";
import { spawn } from "../spawn/spawn.ts";
import { setSize } from "../sprites.ts";
import { TileSet } from "../tile_tables.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { findStandables, standable } from "./standable.ts";

/** The hits that set off a crack, or loosen a part that falls. */
export const DEMOLITIONS = new TileSet([Tile.Extinguisher, Tile.Rocket, Tile.Blast, Tile.Explosive, Tile.OozeCanister]);

/** A canister keeps its stage in its shade, so it glows once it is lit. */
const Stage = { Idle: -16, Triggered: -31, Lit: -32, Bursting: -33 } as const;

const HIDDEN_WIDTH = 8;
const FUSE_PER_TIC = 3;
const TICS_PER_FRAME = 3;
const LAST_FRAME = Tile.ExplosiveSpent + 1;
const QUAKE_TICS = 16;
const BLAST_HEIGHT = 32 << 8;

/** The value of a fuse that has run out, rather than been 0 all along. */
const BURNT_OUT = -99;

const chargeState = defineState(({ sprite, scratch }) => ({
  stage: sprite.shade,
  fuse: sprite.lotag,
  channel: sprite.hitag,
  frameTics: scratch.c,
  /** 1 for the one that started the chain. */
  first: scratch.d,
}));

function setUp(world: World, id: number): void {
  const { sprite } = world, hidden = sprite.repeatX[id] <= HIDDEN_WIDTH;
  chargeState(world).stage[id] = Stage.Idle;
  sprite.flags[id] = hidden ? SpriteFlag.Invisible : SpriteFlag.Solid;
  if (hidden) setSize(world, id, 0);
  sprite.strength[id] = saturate16(4 * world.settings.impactDamage);
  sprite.owner[id] = id;
}

function isCanister({ sprite }: World, id: number): boolean {
  return sprite.tile[id] === Tile.Explosive || sprite.tile[id] === Tile.OozeCanister;
}

/** For a master switch. Other standables ignore it. */
export function triggerCanister(world: World, id: number): void {
  if (isCanister(world, id)) chargeState(world).stage[id] = Stage.Triggered;
}

/** Lights every canister on a sprite's channel. */
export function lightChain(world: World, id: number): void {
  const { stage, channel } = chargeState(world);
  for (const other of findStandables(world, (other) => channel[other] === channel[id] && isCanister(world, other))) {
    stage[other] = Stage.Lit;
  }
}

function tick(world: World, id: number): void {
  const charge = chargeState(world), visible = world.sprite.repeatX[id] !== 0;
  if (charge.stage[id] === Stage.Bursting) {
    if (!visible || swell(world, id)) detonate(world, id);
  } else if (charge.stage[id] === Stage.Lit) {
    if (charge.fuse[id] <= 0) charge.stage[id] = Stage.Bursting;
    else if ((charge.fuse[id] -= FUSE_PER_TIC) <= 0) charge.fuse[id] = BURNT_OUT;
  } else {
    const hit = visible && resolveDamage(world, id) !== NONE;
    if (!hit && charge.stage[id] !== Stage.Triggered) return;
    if (hit) charge.fuse[id] = 0;
    charge.first[id] = 1;
    lightChain(world, id);
  }
}

/** Gives true after its last frame. */
function swell(world: World, id: number): boolean {
  const { frameTics } = chargeState(world), { tile } = world.sprite;
  if (++frameTics[id] !== TICS_PER_FRAME) return false;
  if (tile[id] === Tile.OozeCanister || tile[id] === LAST_FRAME) return true;
  frameTics[id] = 0;
  tile[id]++;
  return false;
}

/** A fireball that does damage. It rounds half its strength up, where `blast` rounds down. */
export function explodeWithRadius(world: World, id: number, radius: number): void {
  const strength = world.sprite.strength[id];
  spawn(world, id, Tile.Explosion);
  hitRadius(world, id, radius, strength >> 2, strength - (strength >> 1), strength - (strength >> 2), strength);
  playSound(world, Sound.PipeBombBlast, id);
}

/** The end of a canister, a crack or an extinguisher. Only a first canister or one with a delay does any harm. */
export function detonate(world: World, id: number): void {
  const { sprite } = world, charge = chargeState(world);
  world.game.quakeTics = QUAKE_TICS;
  signalExplosive(world, charge.channel[id]);
  sprite.z[id] -= BLAST_HEIGHT;
  if ((charge.first[id] === 1 && sprite.repeatX[id] !== 0) || charge.fuse[id] === BURNT_OUT) {
    explodeWithRadius(world, id, world.settings.canisterRadius);
  }
  if (sprite.repeatX[id] !== 0) throwScrap(world, id, 8);
  deleteSprite(world, id);
}

export const explosive: readonly Behaviour[] = [
  standable([Tile.Explosive, Tile.OozeCanister], setUp, tick),
  { tiles: [Tile.ExplosiveSpent, LAST_FRAME], tick: { [Status.Standable]: tick } },
];
