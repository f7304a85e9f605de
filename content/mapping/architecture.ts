/** Pieces of building that stand still. */
import { WallFlag } from "../../engine/formats/map_flags.ts";
import { type TextureName, textureTile } from "../textures/mod.ts";
import type { Look, Plan } from "./plan.ts";
import {
  boundsOf,
  type Heading,
  hull,
  middleOf,
  outline,
  type Point,
  type Rect,
  round,
  type Shape,
  shifted,
  slice,
  square,
  STEPS,
  throughGap,
} from "./shapes.ts";
import { hang, props, type WallSpot } from "./things.ts";

const SHADOW = 8;
const STEP_HEIGHT = 0.25;

/** The shadow of something `height` tall. Lay it before the thing itself. */
export function castShadow(plan: Plan, area: Rect | Shape, height: number): void {
  const shape = outline(area), [x, y] = plan.sky.shadow;
  plan.patch(hull([...shape, ...shifted(shape, [x * height, y * height])]), { light: SHADOW });
}

/** A raised piece of floor, whose top is at `top`. */
export function block(
  plan: Plan,
  area: Rect | Shape,
  top: number,
  ground: TextureName,
  face: TextureName,
  faceHeight?: number,
): void {
  plan.patch(area, { floor: top, ground, face, faceHeight, faceOrigin: outline(area)[0], light: 0, slope: undefined });
}

/** Stacks of crates a metre on a side, on a floor at `floor`. Each is its corner, its size, and how many high. */
export function crates(
  plan: Plan,
  floor: number,
  kind: TextureName,
  ...stacks: [x: number, y: number, across: number, down: number, high: number][]
): void {
  for (const [x, y, across, down, high] of stacks) {
    block(plan, [x, y, x + across, y + down], floor + high, kind, kind, 1);
  }
}

const OWNERS = { redContainer: "keldaMark", blueContainer: "norvikMark", ochreContainer: "ostraMark" } as const;

/** Freight containers two metres high, out of doors. */
export function containers(
  plan: Plan,
  floor: number,
  ...stacks: [area: Rect, kind: keyof typeof OWNERS, high: number][]
): void {
  for (const [area, , high] of stacks) castShadow(plan, area, high * 2);
  for (const [area, kind, high] of stacks) {
    block(plan, area, floor + high * 2, "tinSheet", kind, 2);
    const [x, y] = middleOf(area), [left, top, right, bottom] = area;
    const longSides: WallSpot[] = throughGap(area) === "south"
      ? [[x, top, "north"], [x, bottom, "south"]]
      : [[left, y, "west"], [right, y, "east"]];
    hang(plan, OWNERS[kind], 3, 1.15, ...longSides);
  }
}

/** Steps that climb from `low` to `high` towards a heading. */
export function stairs(
  plan: Plan,
  area: Rect,
  towards: Heading,
  low: number,
  high: number,
  ground: TextureName = "treadPlate",
): void {
  const count = Math.round((high - low) / STEP_HEIGHT);
  for (let step = 0; step < count; step++) {
    plan.patch(slice(area, towards, step / count, (step + 1) / count), {
      floor: low + (step + 1) * STEP_HEIGHT,
      ground,
      face: "trim",
    });
  }
}

/** The floor of a ramp that climbs from `low` to `high` towards a heading. */
export function ramp(area: Rect, towards: Heading, low: number, high: number): Pick<Look, "floor" | "slope"> {
  const run = STEPS[towards][0] ? area[2] - area[0] : area[3] - area[1];
  return { floor: low, slope: { from: middleOf(slice(area, towards, 0, 0)), towards, grade: (high - low) / run } };
}

/** Rings of light on the floor. */
export function lightPools(plan: Plan, radius: number, strength: number, ...centres: Point[]): void {
  for (const [share, reach] of [[1 / 3, 1], [2 / 3, 0.78], [1, 0.54]]) {
    for (const centre of centres) {
      plan.patch(round(centre, radius * reach, 12), { light: -Math.round(strength * share) });
    }
  }
}

/** Lamps in the ceiling, each on the square metre south-east of a corner, and their light. */
export function ceilingLamps(plan: Plan, kind: TextureName, radius: number, ...corners: Point[]): void {
  const centres = corners.map(([x, y]): Point => [x + 0.5, y + 0.5]);
  lightPools(plan, radius, 12, ...centres);
  for (const centre of centres) plan.patch(square(centre, 1), { roof: kind });
}

export function streetLamps(plan: Plan, strength: number, ...places: Point[]): void {
  lightPools(plan, 3.2, strength, ...places);
  props(plan, { streetLamp: places });
}

export function pillars(plan: Plan, side: number, face: TextureName, ...centres: Point[]): void {
  for (const centre of centres) plan.solid(square(centre, side), face);
}

/** A gap in a wall, lined with trim. */
export function opening(plan: Plan, gap: Rect, floor: number, height: number, more: Partial<Look> = {}): void {
  plan.room(gap, {
    floor,
    ceiling: floor + height,
    ground: "darkPlate",
    roof: "darkPlate",
    wall: "trim",
    shade: 9,
    ...more,
  });
}

/** A gap in a wall, closed by glass that breaks, or by bars that shots pass. */
export function glazed(plan: Plan, gap: Rect, sill: number, height: number, pane: TextureName = "glass"): void {
  const across = throughGap(gap), [left, top, right, bottom] = slice(gap, across, 0.5, 0.5);
  for (const half of [0, 0.5]) opening(plan, slice(gap, across, half, half + 0.5), sill, height);
  const glass = WallFlag.Shootable | WallFlag.Translucent | WallFlag.MoreTranslucent;
  plan.screens.push({
    from: [left, top],
    to: [right, bottom],
    overTile: textureTile(pane),
    flags: WallFlag.Blocking | WallFlag.Masked | (pane === "glass" ? glass : 0),
  });
}

/** Scenery that stands out of reach, under the sky: a cliff, a tower or a chimney. */
export function landmark(
  plan: Plan,
  area: Rect | Shape,
  top: number,
  ground: TextureName,
  face: TextureName,
  shade = 5,
): void {
  // No wall is drawn above the ceiling of the sector in front of it, so the sky is lifted all round.
  const { left, top: north, right, bottom } = boundsOf(outline(area)), margin = 0.125, ceiling = top + 0.5;
  plan.patch([left - margin, north - margin, right + margin, bottom + margin], { ceiling });
  plan.room(area, { floor: top, ceiling, ground, face, wall: face, roof: "sky", shade, fenced: true });
}

/** Beams across a ceiling, one every `spacing` metres along a heading. */
export function beams(plan: Plan, area: Rect, along: "east" | "south", spacing: number, underside: number): void {
  const run = along === "east" ? area[2] - area[0] : area[3] - area[1];
  for (let at = spacing; at < run; at += spacing) {
    plan.patch(slice(area, along, at / run, (at + 0.5) / run), { ceiling: underside, roof: "girder" });
  }
}

const MIRROR_TILE = 560;

/** A mirror from one point to another, seen from the right of that line. `behind` must be as big as all that it shows. */
export function mirror(plan: Plan, from: Point, to: Point, behind: Shape, sill: number, height: number): void {
  plan.room(behind, {
    floor: sill,
    ceiling: sill + height,
    ground: "concrete",
    roof: "concrete",
    wall: "concrete",
    shade: 0,
    tag: 0,
  });
  plan.screens.push({
    from,
    to,
    overTile: MIRROR_TILE,
    flags: WallFlag.Blocking | WallFlag.Masked | WallFlag.OneWay | WallFlag.Shootable,
    oneSided: true,
  });
}

/** Open water to the horizon. Round its rim the sky comes down to meet it. */
export function sea(plan: Plan, [left, top, right, bottom]: Rect, level: number, ceiling: number, shade: number): void {
  const look = { floor: level, ground: "water", roof: "sky", wall: "quayStone", shade, fenced: true } as const;
  plan.room([left - 1, top - 1, right + 1, bottom + 1], { ...look, ceiling: level, tag: 0 });
  plan.room([left, top, right, bottom], { ...look, ceiling });
}
