import type { Behaviour } from "../behaviour.ts";
import { afterImage } from "./after_image.ts";
import { bloodPool } from "./blood_pool.ts";
import { casing } from "./casing.ts";
import { footprint } from "./footprint.ts";
import { gib } from "./gibs.ts";
import { shard } from "./glass.ts";
import { neon } from "./neon.ts";
import { fallingPaper, settledPaper } from "./paper.ts";
import { PUFFS } from "./puffs.ts";
import { scrap } from "./scrap.ts";
import { SPENT_SHOTS } from "./spent_shots.ts";
import { splash } from "./splash.ts";
import { teleportBeam, teleportStar } from "./teleport_flash.ts";
import { bloodSplat, bulletHole } from "./wall_marks.ts";

export const EFFECTS: readonly Behaviour[] = [
  afterImage,
  bloodPool,
  bloodSplat,
  bulletHole,
  casing,
  fallingPaper,
  footprint,
  gib,
  neon,
  scrap,
  settledPaper,
  shard,
  splash,
  teleportBeam,
  teleportStar,
  ...PUFFS,
  ...SPENT_SHOTS,
];
