/** What a player's hands do when they are not holding a weapon. */
import { CLOCK_PER_TIC, NOMINAL_SECOND } from "../../components/game.ts";
import { Button } from "../../components/input.ts";
import { holds, keyForPalette, type Player, WeaponRaise } from "../../components/player.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { playPrivateSound, playSound } from "../cues.ts";
import { Palette } from "../palettes.ts";
import { Sound } from "../sounds.ts";
import { pressSpriteSwitch, pressWallSwitch } from "../switches/press.ts";
import { unholster } from "../weapons/arsenal.ts";
import type { World } from "../world.ts";
import { isAlive } from "./harm.ts";

const TICS_UNTIL_IDLE = 777;

/** `toiletTics` passes these on its way down. */
const FLUSHES_AT = 219 * NOMINAL_SECOND;
export const LEAVES_TOILET_AT = 218 * NOMINAL_SECOND;

const CARD_IN_LOCK = 12;
const CARD_PUT_AWAY = 20;

const KNUCKLES_CRACK = 10;
const KNUCKLES_END = 22;

/** In clock counts. The crack that opens a level gets no remark. */
const QUIET_OPENING = 1024;

export function keepBusy(player: Player): void {
  player.idleTics = TICS_UNTIL_IDLE;
}

export function idle(player: Player): void {
  if (player.idleTics <= 0 || --player.idleTics > 0) return;
  player.knuckles = 1;
  keepBusy(player);
}

export function crackKnuckles(world: World, player: Player): void {
  if (++player.knuckles === KNUCKLES_CRACK) {
    const { tic, ticRandom } = world.game;
    if (tic * CLOCK_PER_TIC > QUIET_OPENING) {
      playPrivateSound(world, ticRandom & 1 ? Sound.IdleRemark : Sound.IdleRemark2, player);
    }
    playSound(world, Sound.Knuckles, player.id);
  } else if (player.knuckles === KNUCKLES_END || holds(player, Button.Fire)) player.knuckles = 0;
}

export function finishAtToilet(world: World, player: Player): void {
  if (player.toiletTics <= 0) return;
  if (--player.toiletTics === FLUSHES_AT) {
    playSound(world, Sound.Flush, player.id);
    playPrivateSound(world, Sound.Relief, player);
  } else if (player.toiletTics === LEAVES_TOILET_AT) unholster(player);
}

export function swipeKeyCard(world: World, player: Player): void {
  if (player.keyCard === 0 || world.sprite.palette[player.id] === Palette.Frozen) return;
  player.keyCard = isAlive(world, player) ? player.keyCard + 1 : CARD_IN_LOCK;
  if (player.keyCard === CARD_IN_LOCK) openLock(world, player);
  if (player.keyCard <= CARD_PUT_AWAY) return;
  player.keyCard = player.weaponFrame = 0;
  player.weaponRaise = WeaponRaise.Raising;
}

function openLock(world: World, player: Player): void {
  if (player.keyCardSprite !== NONE) {
    pressSpriteSwitch(world, player, player.keyCardSprite);
    player.keys &= ~keyForPalette(world.sprite.palette[player.keyCardSprite]);
    player.keyCardSprite = NONE;
  } else {
    pressWallSwitch(world, player, player.keyCardWall);
    player.keys &= ~keyForPalette(world.wall.palette[player.keyCardWall]);
  }
}
