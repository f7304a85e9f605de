/** Pieces of building that move, and the switches that work them. */
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import { PICKUP_TILES } from "../art/sprite_tiles.ts";
import { type SoundName, soundNumber } from "../audio/sounds.ts";
import type { TextureName } from "../textures/mod.ts";
import { opening } from "./architecture.ts";
import type { Look, Plan, Thing } from "./plan.ts";
import {
  ANGLES,
  type Heading,
  middleOf,
  outline,
  type Point,
  type Rect,
  shifted,
  slice,
  throughGap,
} from "./shapes.ts";
import { hang, Marker, mount, type WallSpot } from "./things.ts";

const Tag = {
  Water: 1,
  Underwater: 2,
  Lift: 17,
  CeilingDoor: 20,
  SwingingDoor: 23,
  SlidingDoor: 25,
  Tram: 31,
  Secret: 32767,
} as const;
const Effect = { Flicker: 4, Passage: 7, Hinge: 11, SwitchedLight: 12, Breach: 13, Slide: 15, Tram: 30 } as const;
const Switch = { CardReader: 130, Lever: 132, Beacon: 142 } as const;
const CRACK_TILE = 546, GAS_BOTTLE_TILE = 1247;

/** The palettes that tell the passes apart. */
const PASSES = { blue: 0, red: 21, yellow: 23 } as const;

export const SECRET = { tag: Tag.Secret } as const;
/** Ankle deep. With the tag for water, players would swim in it. */
export const WADING = { tag: 0, ground: "water" } as const;

const DOOR_HEIGHT = 2.25;
/** z units for each count of the clock. */
const DOOR_SPEED = 768, LIFT_SPEED = 640;

function effector(plan: Plan, at: Point, lotag: number, hitag: number, more: Partial<Thing> = {}): void {
  plan.put({ tile: Marker.Effector, at, lotag, hitag, ...more });
}

function voice(plan: Plan, at: Point, start: SoundName, stop?: SoundName): void {
  plan.put({ tile: Marker.Sound, at, lotag: soundNumber(start), hitag: stop ? soundNumber(stop) : 0 });
}

/** A closed sector that stands for a door. Gives its middle. */
function leaf(
  plan: Plan,
  area: Rect,
  floor: number,
  face: TextureName,
  height: number,
  tag: number,
  sound: SoundName,
): Point {
  opening(plan, area, floor, 0, { face, faceHeight: height, tag });
  voice(plan, middleOf(area), sound);
  return middleOf(area);
}

/** A door that rises. With a channel, only that opens it. */
export function door(
  plan: Plan,
  gap: Rect,
  floor: number,
  face: TextureName,
  channel?: number,
  height = DOOR_HEIGHT,
): void {
  opening(plan, gap, floor, height, { tag: 0, shade: 6 });
  const at = leaf(plan, slice(gap, throughGap(gap), 0.375, 0.625), floor, face, height, Tag.CeilingDoor, "door");
  plan.put({ tile: Marker.Speed, at, lotag: DOOR_SPEED });
  if (channel) plan.put({ tile: Marker.Activator, at, lotag: channel });
}

/** A door that wants a pass at its reader. */
export function lockedDoor(
  plan: Plan,
  gap: Rect,
  floor: number,
  colour: keyof typeof PASSES,
  reader: WallSpot,
): void {
  const channel = plan.channel();
  door(plan, gap, floor, `${colour}Door`, channel);
  mount(plan, reader, { tile: Switch.CardReader, repeat: 20, lotag: channel, palette: PASSES[colour], shade: 0 });
}

export function pass(plan: Plan, colour: keyof typeof PASSES, at: Point): void {
  plan.put({ tile: PICKUP_TILES.keyCard, at, palette: PASSES[colour] });
}

/** Two leaves that part sideways, into pockets in the wall. The gap is two metres wide. */
export function slidingDoors(plan: Plan, gap: Rect, floor: number, face: TextureName): void {
  const through = throughGap(gap), channel = plan.channel(), middle = slice(gap, through, 0.25, 0.75);
  const [first, second] = through === "east" ? ["north", "south"] as const : ["west", "east"] as const;
  for (const area of [gap, slice(middle, second, -0.6, 1.6)]) {
    opening(plan, area, floor, DOOR_HEIGHT, { tag: 0, shade: 6 });
  }
  // The leaves overlap, one behind the other, so that no slit lets the use key through.
  for (const [side, other, depth] of [[first, second, 0.15], [second, first, 0.55]] as const) {
    const at = leaf(
      plan,
      slice(slice(middle, through, depth, depth + 0.3), side, 0.49, 1.03),
      floor,
      face,
      DOOR_HEIGHT,
      Tag.SlidingDoor,
      "door",
    );
    effector(plan, at, Effect.Slide, channel, { angle: ANGLES[other] });
  }
}

/** A door hung in a passage at least as long as it is wide. It swings towards `inwards`. */
export function swingingDoor(plan: Plan, passage: Rect, inwards: Heading, floor: number, face: TextureName): void {
  const right = ({ east: "south", south: "west", west: "north", north: "east" } as const)[inwards];
  opening(plan, passage, floor, DOOR_HEIGHT, { tag: 0, shade: 6, wall: "boards", roof: "boards" });
  const area = slice(slice(passage, inwards, 0.06, 0.12), right, 0.01, 0.99);
  leaf(plan, area, floor, face, DOOR_HEIGHT, Tag.SwingingDoor, "hinge");
  // The hinge is on the left, and an angle past half a turn swings the leaf anticlockwise.
  effector(plan, middleOf(slice(area, right, 0, 0.1)), Effect.Hinge, plan.channel(), { angle: ANGLES.north });
}

/** A platform that goes between the floors of its neighbours. */
export function lift(plan: Plan, area: Rect, look: Look): void {
  plan.room(area, { ...look, ground: "hazard", face: "girder", faceHeight: 1, wall: "girder", tag: Tag.Lift });
  plan.put({ tile: Marker.Speed, at: middleOf(area), lotag: LIFT_SPEED });
  voice(plan, middleOf(area), "lift", "liftStop");
}

/** Gives the channel that it fires. */
export function lever(plan: Plan, spot: WallSpot, channel = plan.channel()): number {
  mount(plan, spot, { tile: Switch.Lever, repeat: 36, lotag: channel, shade: 0 });
  return channel;
}

/** Ends the level. */
export function beacon(plan: Plan, spot: WallSpot): void {
  mount(plan, spot, { tile: Switch.Beacon, repeat: 20, lotag: -1, shade: 0 });
  hang(plan, "exitSign", 1, 2.1, spot);
}

/** Gives a channel that fires once, when the player first steps into the sector at a point. */
export function tripwire(plan: Plan, at: Point): number {
  const channel = plan.channel();
  plan.put({ tile: Marker.Touchplate, at, lotag: channel, hitag: 1 });
  return channel;
}

/** The sector at a point flickers up to full light. */
export function flicker(plan: Plan, at: Point): void {
  effector(plan, at, Effect.Flicker, 40, { shade: 2 });
}

/** The sectors at the points light up when the channel fires. */
export function switchedLights(plan: Plan, channel: number, shade: number, ...places: Point[]): void {
  for (const at of places) effector(plan, at, Effect.SwitchedLight, channel, { shade });
}

/** The sectors at the points brighten in turn. */
export function chasingLights(plan: Plan, ...places: Point[]): void {
  places.forEach((at, place) =>
    plan.put({ tile: Marker.Cycler, at, lotag: place * 2048 / places.length, shade: -4, angle: ANGLES.north })
  );
}

/** A wall that a blast opens. A gas bottle stands by its crack, for players who have nothing to throw. */
export function breach(plan: Plan, gap: Rect, floor: number, crack: WallSpot, bottle: Point): void {
  const channel = plan.channel();
  opening(plan, gap, floor, DOOR_HEIGHT, { tag: 0, ground: "pebbles", roof: "greyRock", wall: "greyRock", shade: 13 });
  effector(plan, middleOf(gap), Effect.Breach, channel, { angle: ANGLES.north, height: 1 });
  mount(plan, crack, { tile: CRACK_TILE, repeat: 64, hitag: channel, flags: SpriteFlag.Shootable });
  plan.put({ tile: GAS_BOTTLE_TILE, at: bottle, hitag: channel });
}

/** Rooms under water are drawn this far from the rooms above them. */
export const DEPTHS: Point = [0, -150];

export function submerged(plan: Plan, area: Rect, look: Look): void {
  plan.room(shifted(outline(area), DEPTHS), { ...look, tag: Tag.Underwater });
}

/** Deep water: its surface, and the room below that a diver passes into. */
export function pool(plan: Plan, area: Rect, above: Look, below: Look): void {
  const channel = plan.channel(), at = middleOf(area);
  plan.room(area, { ...above, ground: "water", tag: Tag.Water });
  submerged(plan, area, { ...below, roof: "water" });
  for (const end of [at, ...shifted([at], DEPTHS)]) effector(plan, end, Effect.Passage, channel);
}

/**
 * A flat car that shuttles north from its place to `terminus`, along a track that is one sector. Gives the channel that
 * starts it and the channel that it fires on arriving.
 */
export function tram(plan: Plan, car: Rect, look: Look, terminus: Point): { start: number; arrival: number } {
  const at = middleOf(car), start = plan.channel(), signals = plan.channel();
  plan.room(car, { ...look, tag: Tag.Tram });
  effector(plan, at, Effect.Tram, signals, { angle: ANGLES.north });
  voice(plan, at, "tram");
  plan.put({ tile: Marker.Activator, at, lotag: start });
  plan.put({ tile: Marker.Locator, at: [at[0], car[3] + 0.1], lotag: 0 });
  plan.put({ tile: Marker.Locator, at: terminus, lotag: 1 });
  return { start, arrival: signals + 1 };
}
