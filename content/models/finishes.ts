/** What the parts of a model are made of. */

export interface Finish {
  readonly colour: number;
  /** The strength of highlights, from 0 to 1. */
  readonly shine: number;
  /** How blotched it is, from 0 to 1. */
  readonly wear: number;
  readonly glows?: boolean;
}

const metal = (colour: number, wear = 0.3): Finish => ({ colour, shine: 0.9, wear });
export const paint = (colour: number, wear = 0.4): Finish => ({ colour, shine: 0.4, wear });
export const matte = (colour: number, wear = 0.5): Finish => ({ colour, shine: 0.06, wear });
export const wet = (colour: number, wear = 0.8): Finish => ({ colour, shine: 0.7, wear });
const light = (colour: number): Finish => ({ colour, shine: 0, wear: 0, glows: true });

export const CHROME = metal(0xa0acb8, 0.2);
export const STEEL = metal(0x68727e);
export const GUNMETAL = metal(0x3c4450);
export const IRON = paint(0x2a2c32);
export const BRASS = metal(0xb08838, 0.45);
export const COPPER = metal(0xb05c30, 0.5);
export const RUSTY = matte(0x80482c, 1);
export const RUBBER = matte(0x202226, 0.3);
export const WOOD = paint(0x7c4c28, 0.7);
export const BONE = paint(0xd8d0b4);
export const WHITE = paint(0xbcc0bc, 0.6);
export const RED = paint(0xa02c20, 0.6);
export const ORANGE = paint(0xdc7018);
export const YELLOW = paint(0xc09c2c, 0.7);
export const OLIVE = paint(0x5c6838);
export const TEAL = paint(0x346468, 0.7);
export const LEAF = matte(0x386828, 1);
export const CANVAS = matte(0x8c8060);

/** In the blue ramp, which palette swaps repaint. */
export const LIVERY: Finish = { colour: 0x2450b0, shine: 0.12, wear: 0.3 };

export const RED_LIGHT = light(0xf03018);
export const FIRE_LIGHT = light(0xfc8c1c);
export const WARM_LIGHT = light(0xfcd860);
export const CYAN_LIGHT = light(0x38c0e8);
export const GREEN_LIGHT = light(0x58d838);
