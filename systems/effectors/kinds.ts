/** Every kind of effector. */
import { Status } from "../../components/status.ts";
import { TileMap } from "../tile_tables.ts";
import { blastHole } from "./blast_hole.ts";
import { blastShutter } from "./blast_shutter.ts";
import { breakingGlass } from "./breaking_glass.ts";
import { conveyor } from "./conveyor.ts";
import { demoCamera } from "./demo_camera.ts";
import { doorCloser } from "./door_closer.ts";
import { doorLight } from "./door_light.ts";
import { doorTooth } from "./door_tooth.ts";
import { drill } from "./drill.ts";
import { droppingSurface } from "./dropping_surface.ts";
import { earthquake, quakeDebris } from "./earthquake.ts";
import type { Effector } from "./effector.ts";
import { escalator } from "./escalator.ts";
import { explosionBurst } from "./explosion_burst.ts";
import { damagedLight, flickeringLight } from "./flickering_light.ts";
import { gunship } from "./gunship.ts";
import { lightning } from "./lightning.ts";
import { movingCeiling } from "./moving_ceiling.ts";
import { movingFloor } from "./moving_floor.ts";
import { piston } from "./piston.ts";
import { reactorColumn } from "./reactor_column.ts";
import { pivot, rotatingSector } from "./rotating_sector.ts";
import { shooter } from "./shooter.ts";
import { slidingDoor } from "./sliding_door.ts";
import { steppingSurface } from "./stepping_surface.ts";
import { stretchingBridge } from "./stretching_bridge.ts";
import { subwayCar, subwayEngine } from "./subway.ts";
import { swingingDoor } from "./swinging_door.ts";
import { switchedLight } from "./switched_light.ts";
import { transporter } from "./transporter.ts";
import { twoWayTrain } from "./two_way_train.ts";
import { warpElevator } from "./warp_elevator.ts";
import { waves } from "./waves.ts";

/** These mark rooms that are drawn as if one were over the other. The original leaves 42 among the effectors. */
const stackMarker: Effector = { kinds: [40, 41, 43, 44, 45], status: Status.StackMarker };

const EFFECTORS: readonly Effector[] = [
  blastHole,
  blastShutter,
  breakingGlass,
  conveyor,
  damagedLight,
  demoCamera,
  doorCloser,
  doorLight,
  doorTooth,
  drill,
  droppingSurface,
  earthquake,
  escalator,
  explosionBurst,
  flickeringLight,
  gunship,
  lightning,
  movingCeiling,
  movingFloor,
  piston,
  pivot,
  quakeDebris,
  reactorColumn,
  rotatingSector,
  shooter,
  slidingDoor,
  stackMarker,
  steppingSurface,
  stretchingBridge,
  subwayCar,
  subwayEngine,
  swingingDoor,
  switchedLight,
  transporter,
  twoWayTrain,
  warpElevator,
  waves,
];

function byKind<Value>(pick: (effector: Effector) => Value): TileMap<Value> {
  return new TileMap(EFFECTORS.map((effector) => [effector.kinds, pick(effector)] as const));
}

export const EFFECTOR_BY_KIND = byKind((effector) => effector);
export const TICK_BY_KIND = byKind(({ tick }) => tick);
