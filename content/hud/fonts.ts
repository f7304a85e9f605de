/** The fonts, on the tiles where the HUD and menus look for them. */
import type { TileSheet } from "../art/tile_sheet.ts";
import { GLOW } from "../palette/colours.ts";
import { drawGlyph, drawTiny } from "../paint/lettering.ts";
import type { Painter } from "../paint/picture.ts";
import { painted } from "../paint/surface.ts";

const SHADOW = 0x0a0c10;

/** From `!` on, in the order of ASCII. */
const PRINTABLE = String.fromCharCode(...Array.from({ length: 94 }, (_, code) => 33 + code));

/** Letters of each kind are drawn with a shadow, to stay legible over any wall. */
const messageGlyph = (character: string): Painter =>
  painted((s, width, height) => {
    const across = Math.min(width - 1, 7), box = { left: 0, top: 0, width: across, height: Math.min(height, 7) };
    drawGlyph(s, character, { ...box, left: 1 }, { colour: SHADOW, weight: 1 });
    drawGlyph(s, character, box, { colour: 0xe8f0f0, weight: 1 });
  });

const menuGlyph = (colour: number) => (character: string): Painter =>
  painted((s, width, height) => {
    const box = { left: 0, top: 0, width: width - 2, height: height - 1 };
    drawGlyph(s, character, { ...box, left: 1, top: 1 }, { colour: SHADOW, weight: 3 });
    drawGlyph(s, character, box, { colour, weight: width > 10 ? 3 : 2, level: 1, bulge: 0.6 });
  });

const gaugeDigit = (character: string): Painter =>
  painted((s, width, height) =>
    drawGlyph(s, character === "1" ? "|" : character, { left: 0, top: 0, width, height }, {
      colour: GLOW | 0xfcb430,
      weight: 2,
    })
  );

/** Narrow tiles show the middle column of the letter. */
const tinyGlyph = (colour: number) => (character: string): Painter =>
  painted((s, width) => drawTiny(s, character, width < 3 ? -1 : 0, 0, colour));

export function addFonts(sheet: TileSheet): void {
  const font = (first: number, characters: string, glyph: (character: string) => Painter): void =>
    [...characters].forEach((character, place) => sheet.paint(glyph(character), first + place));
  const letters = PRINTABLE.slice(32, 58), digits = "0123456789";
  font(2822, PRINTABLE, messageGlyph);
  font(2929, `-${digits}${letters}`, menuGlyph(0xf0a038));
  font(2966, `${letters}${digits}`, menuGlyph(0xc0d0dc));
  font(3002, ".,!?;:/%", menuGlyph(0xf0a038));
  font(3022, "'", menuGlyph(0xf0a038));
  font(640, "1234567890", menuGlyph(0xc0d0dc));
  font(2472, digits, gaugeDigit);
  font(3010, `${digits}:/`, tinyGlyph(0xb0c4d4));
  font(3072, PRINTABLE, tinyGlyph(0x88c0fc));
}
