/** The full bar's table of weapons: three columns of three, each entry as `key:rounds/capacity`. */
import { type Player, Weapon } from "../../../components/player.ts";
import type { Overlay } from "../../../engine/render/overlay.ts";
import { Palette } from "../../palettes.ts";
import type { World } from "../../world.ts";
import { BOTTOM } from "./layout.ts";
import { countedWeapon } from "./gauges.ts";
import { digitCount, drawTinyNumber, TINY_COLON, TINY_DIGITS, TINY_SLASH, TINY_WIDTH } from "./numbers.ts";

/** The x of the key, the colon, the last digit of the rounds, and the slash. The first column has room for 999. */
const COLUMNS = [
  { key: 89, colon: 92, rounds: 104, slash: 109, largest: 999 },
  { key: 128, colon: 132, rounds: 139, slash: 144, largest: 99 },
  { key: 159, colon: 163, rounds: 170, slash: 175, largest: 99 },
];
const ENTRIES_PER_COLUMN = 3;
const FIRST_ROW = 182;
const ROW_HEIGHT = 6;

const Shade = { InHand: -6, Owned: 12, Missing: 21 } as const;
/** The key is this much brighter than its entry. */
const KEY_HIGHLIGHT = 10;

function shadeOf(player: Player, weapon: number): number {
  const isOwned = player.hasWeapon[weapon] !== 0 && (weapon !== Weapon.PipeBomb || player.ammo[weapon] > 0);
  const shade = isOwned || weapon === Weapon.Pistol ? Shade.Owned : Shade.Missing;
  return weapon === countedWeapon(player) ? shade + Shade.InHand - Shade.Owned : shade;
}

export function drawAmmoTable(overlay: Overlay, world: World, player: Player): void {
  for (let slot: number = Weapon.Pistol; slot <= Weapon.Freezer; slot++) {
    const weapon = slot === Weapon.Shrinker && player.prefersExpander ? Weapon.Expander : slot;
    const entry = slot - Weapon.Pistol, column = COLUMNS[Math.trunc(entry / ENTRIES_PER_COLUMN)];
    const y = FIRST_ROW + entry % ENTRIES_PER_COLUMN * ROW_HEIGHT, shade = shadeOf(player, weapon);
    const capacity = Math.min(column.largest, world.settings.maxAmmo[weapon]);
    overlay.tile(TINY_DIGITS + (slot + 1) % 10, column.key, y, shade - KEY_HIGHLIGHT, Palette.Brown, BOTTOM);
    overlay.tile(TINY_COLON, column.colon, y, shade, 0, BOTTOM);
    drawTinyNumber(overlay, Math.min(column.largest, player.ammo[weapon]), column.rounds, y, shade, BOTTOM);
    overlay.tile(TINY_SLASH, column.slash, y, shade, 0, BOTTOM);
    drawTinyNumber(overlay, capacity, column.slash + digitCount(capacity) * TINY_WIDTH, y, shade, BOTTOM);
  }
}
