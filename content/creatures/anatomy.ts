/** What the creatures have in common. They face +z, stand on y = 0, and are measured in pixels of their sprites. */
import { type Finish, FIRE_LIGHT, WARM_LIGHT } from "../models/finishes.ts";
import type { Vector } from "../models/mesh.ts";
import type { Model, Rig } from "../models/rig.ts";

export interface Pose {
  /** Where it is in its walk, in radians, or undefined when it stands. */
  readonly gait?: number;
  /** Ready to strike. */
  readonly aiming?: boolean;
  readonly striking?: boolean;
  /** From 0 to 1: how far it has reeled back, from a flinch to lying dead. */
  readonly reel?: number;
  readonly crouching?: boolean;
}

export type Body = (rig: Rig, pose: Pose) => void;

/** From −1 to 1: how far forward the limb on one side has swung. */
export const swing = ({ gait }: Pose, side: number): number => gait === undefined ? 0 : Math.cos(gait) * side;

/** From 0 to 1: how high the foot on one side is lifted. */
export const lift = ({ gait }: Pose, side: number): number =>
  gait === undefined ? 0 : Math.max(0, -Math.sin(gait) * side);

/** A lamp goes out as its owner dies. */
export const eye = ({ reel = 0 }: Pose, lit: Finish): Finish =>
  reel > 0.7 ? { colour: 0x182024, shine: 1, wear: 0 } : lit;

/** The middle joint of a limb whose two bones are `bone` long. It bends forwards, or backwards if `bend` is −1. */
function joint(from: Vector, to: Vector, bone: number, bend = 1): Vector {
  const y = to[1] - from[1], z = to[2] - from[2], span = Math.hypot(y, z);
  const out = Math.sqrt(Math.max(0, bone * bone - span * span / 4)) / span * bend;
  return [(from[0] + to[0]) / 2, from[1] + y / 2 + z * out, from[2] + z / 2 - y * out];
}

interface Legs {
  readonly hipHeight: number;
  readonly hipWidth: number;
  readonly stride: number;
  /** −1 for a bird's knees. */
  readonly bend?: number;
  readonly build: (hip: Vector, knee: Vector, ankle: Vector, side: number) => void;
}

/** Builds two legs, and the trunk in a frame at the hips. */
export function biped(rig: Rig, pose: Pose, legs: Legs, trunk: Model): void {
  const { reel = 0 } = pose, { hipHeight, hipWidth, stride } = legs;
  const sag = pose.crouching ? 0.5 : reel ** 1.5 * 0.76 + Math.abs(swing(pose, 1)) * 0.05;
  const hipY = hipHeight * (1 - sag), hipZ = -reel * hipHeight * 0.2;
  rig.pair((side) => {
    const hip: Vector = [side * hipWidth, hipY, hipZ];
    const braced = pose.aiming ? -side * stride * 0.5 : reel * hipHeight * (0.5 + side * 0.12);
    const ankle: Vector = [
      side * hipWidth * (1.25 + reel),
      4 + lift(pose, side) * stride * 0.7,
      swing(pose, side) * stride + braced,
    ];
    legs.build(hip, joint(hip, ankle, hipHeight * 0.49, legs.bend), ankle, side);
  });
  const lean = pose.crouching ? 28 : (pose.striking ? -2 : 6) - reel * 92;
  rig.at([0, hipY, hipZ], [lean, -swing(pose, 1) * 7 + Math.sin(reel * 5) * 14, Math.sin(reel * 7) * 9], trunk);
}

/** Builds an arm that hangs along −y. `forearm` is built in a frame at the elbow. */
export function arm(
  rig: Rig,
  pose: Pose,
  shoulder: Vector,
  length: number,
  armed: boolean,
  upper: Model,
  forearm: Model,
): void {
  const side = Math.sign(shoulder[0]), { reel = 0 } = pose, raised = armed && pose.aiming;
  const flail = Math.sin(Math.min(reel * 3.6, Math.PI));
  const pitch = raised ? -62 : swing(pose, side) * (armed ? 12 : 30) + 6 - flail * 55;
  rig.at(shoulder, [pitch, raised ? -side * 10 : 0, side * (10 + flail * 30 + reel * 38)], () => {
    upper(rig);
    rig.at([0, -length, 0], [raised ? (pose.striking ? -40 : -32) : (armed ? -62 : -34) * (1 - reel)], forearm);
  });
}

export function muzzleFlash(rig: Rig, centre: Vector, size: number): void {
  rig.ball(WARM_LIGHT, centre, size * 0.55).times(7, (ray) => {
    const reach = size * (ray % 2 ? 1 : 1.4), [x, y, z] = centre;
    rig.rod(
      FIRE_LIGHT,
      centre,
      [x + Math.sin(ray * 0.9) * reach, y - size * 0.5, z + Math.cos(ray * 0.9) * reach],
      size * 0.35,
      0,
    );
  });
}
