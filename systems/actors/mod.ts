import type { Behaviour } from "../behaviour.ts";
import { camera, cameraMounts } from "./camera.ts";
import { crashingAircraft } from "./crashing_aircraft.ts";
import { forceSphere } from "./force_sphere.ts";
import { ooze } from "./ooze.ts";
import { patrolCraft } from "./patrol_craft.ts";
import { mine, mortarShell, pipeBomb } from "./pipe_bomb.ts";
import { poolBall } from "./pool_ball.ts";
import { rat } from "./rat.ts";
import { burntReactor, reactor } from "./reactor.ts";
import { freshRespawnMarker, respawnMarker } from "./respawn_marker.ts";
import { SCRIPTED_EXTRAS } from "./scripted_extras.ts";
import { galleryTarget, letter } from "./shooting_gallery.ts";
import { slimer } from "./slimer/mod.ts";

/** The actors whose rules are the game's own, wholly or in part, rather than a script's. */
export const ACTORS: readonly Behaviour[] = [
  burntReactor,
  camera,
  cameraMounts,
  crashingAircraft,
  forceSphere,
  freshRespawnMarker,
  galleryTarget,
  letter,
  mine,
  mortarShell,
  ooze,
  patrolCraft,
  pipeBomb,
  poolBall,
  rat,
  reactor,
  respawnMarker,
  slimer,
  ...SCRIPTED_EXTRAS,
];
