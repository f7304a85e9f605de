import type { Behaviour } from "../behaviour.ts";
import { freezeBolt } from "./freeze_bolt.ts";
import { laserBolt } from "./laser_bolt.ts";
import { mortar } from "./mortar.ts";
import { psychicBlast } from "./psychic_blast.ts";
import { rocket } from "./rocket.ts";
import { shrinkBolt, shrinkRay } from "./shrink_bolt.ts";
import { spit } from "./spit.ts";
import { tongue } from "./tongue.ts";

export const PROJECTILES: readonly Behaviour[] = [
  rocket,
  freezeBolt,
  shrinkRay,
  shrinkBolt,
  laserBolt,
  spit,
  psychicBlast,
  mortar,
  tongue,
];
