/** Where the hands are this frame, and how they are lit. */
import type { Player } from "../../../components/player.ts";
import { NONE, readOrZero } from "../../../engine/formats/columns.ts";
import { cos, sin } from "../../../engine/math/angle.ts";
import { Palette } from "../../palettes.ts";
import type { World } from "../../world.ts";
import type { Viewing } from "../viewing.ts";
import { ALWAYS_JUMP, Tween } from "./tween.ts";

/** Hands are never darker than this. */
const DARKEST_SHADE = 24;
/** The middle of the sway, and how high a raised weapon is held, in classic pixels. */
const REST_X = 12;
const RAISED_HEIGHT = 80;
/** A player narrower than this takes short, quick steps. */
const TINY_WIDTH = 32;

/** The point of the swing at which the hands of a standing player come to rest. */
const RESTING_SWING = 1024;

function swayOf(swing: number): number {
  return REST_X - Math.trunc(cos(swing >> 1) / 1536);
}

function heightOf(world: World, player: Player, swing: number): number {
  const isTiny = world.sprite.repeatX[player.id] < TINY_WIDTH;
  const dip = Math.abs(isTiny ? sin(swing << 2) >> 9 : sin(swing >> 1) >> 10);
  return RAISED_HEIGHT - player.weaponRaise * player.weaponRaise - dip - landingJolt(player);
}

/** Classic rows by which a hard landing jolts the hands. */
export function landingJolt(player: Player): number {
  return player.hardLanding << 3;
}

export class Hands {
  /** The swing of walking, to the right and upwards, in classic pixels. */
  sway = 0;
  height = 0;
  /** A glance to the side leaves the hands behind, and lower. */
  glanceX = 0;
  glanceY = 0;
  /** An angle that swings a shrunk player's fists. */
  jogPhase = 0;
  shade = 0;
  palette = 0;
  /** The palette of a leg, which wears the player's colour. */
  legPalette = 0;
  isFrozen = false;

  /** Random bits, or NONE to hold still. Drawing may not use the generator, but each tic sets a number aside. */
  private noise = NONE;
  private readonly swayTween = new Tween();
  private readonly heightTween = new Tween();
  private player: Player | undefined = undefined;
  private tic = 0;

  follow({ world, player, settings, fraction }: Viewing): void {
    const { sprite, game } = world;
    if (player !== this.player || game.tic !== this.tic) {
      const limit = player === this.player && game.tic === this.tic + 1 ? Infinity : ALWAYS_JUMP;
      const swing = settings.bob ? player.weaponSway : RESTING_SWING;
      this.swayTween.advance(swayOf(swing), limit);
      this.heightTween.advance(heightOf(world, player, swing), limit);
      if (player.jetpackTics === 0) this.jogPhase = (this.jogPhase + (sprite.speed[player.id] >> 1)) | 0;
      this.player = player;
      this.tic = game.tic;
    }
    this.sway = this.swayTween.at(fraction);
    this.height = this.heightTween.at(fraction);
    this.glanceX = -(player.glance >> 1);
    this.glanceY = Math.trunc(Math.abs(player.glance) / 9);
    this.shade = Math.min(DARKEST_SHADE, sprite.shade[player.id]);
    this.isFrozen = sprite.palette[player.id] === Palette.Frozen;
    this.noise = settings.tilt && !this.isFrozen ? game.ticRandom & 0xffff : NONE;
    this.palette = this.isFrozen ? Palette.Frozen : readOrZero(world.sector.floorPalette, player.sector);
    this.legPalette = this.palette === Palette.Normal ? player.colour : this.palette;
  }

  /** A shake of 0 to `mask` pixels that stays the same through a tic; held still, the middle of that. */
  tremble(which: number, mask: number): number {
    return this.noise === NONE ? mask / 2 : this.noise >> 2 * which & mask;
  }
}
