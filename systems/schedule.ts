/**
 * Everything that happens in a tic, in order. The order is the original's, and the game depends on it.
 *
 * A phase runs once a tic. The players phase takes each player through all of their steps before the next player
 * starts. A triggered system has no place in the order: it runs at once, wherever a rule calls for it.
 */
import { runActors } from "./actors/phase.ts";
import { wakeSleepers } from "./actors/sleep.ts";
import { advanceClock, drawTicRandom } from "./clock.ts";
import { hitRadius } from "./combat/hitradius.ts";
import { hitscan } from "./combat/hitscan.ts";
import { resolveDamage } from "./combat/pending_damage.ts";
import { runEffectors } from "./effectors/phase.ts";
import { runTransporters } from "./effectors/transporter.ts";
import { runEffects } from "./effects/phase.ts";
import { applyArmour } from "./player/armour.ts";
import { moveBodies } from "./player/bodies.ts";
import { readButtons } from "./player/buttons.ts";
import { watchCamera } from "./player/camera_view.ts";
import { resistCrushing } from "./player/crushing.ts";
import { lieDead } from "./player/death.ts";
import { countDownToExit, punchExitButton } from "./player/exits.ts";
import { probeFooting } from "./player/footing.ts";
import { applyFriction } from "./player/friction.ts";
import { sufferFloor } from "./player/hazards.ts";
import { removeQuitters } from "./player/quitting.ts";
import { slide } from "./player/slide.ts";
import { moveStandIns } from "./player/stand_in.ts";
import { stomp } from "./player/stomp.ts";
import { measureStride, soundFootsteps } from "./player/stride.ts";
import { applyThrust } from "./player/thrust.ts";
import { fadeOverlays, releaseTransporterHold, runTimers } from "./player/timers.ts";
import { turn, turnAbout } from "./player/turning.ts";
import { moveVertically } from "./player/vertical.ts";
import { followSlope, glanceAside, pitchView } from "./player/view.ts";
import { moveProjectiles } from "./projectiles/flight.ts";
import { runFallers } from "./props/fallers.ts";
import { cycleLights } from "./sectors/light_cyclers.ts";
import { movePlanes } from "./sectors/plane_motion.ts";
import { useSurroundings } from "./sectors/use.ts";
import { animateWalls } from "./sectors/wall_animation.ts";
import { runAmbient } from "./standables/ambient.ts";
import { runStandables } from "./standables/phase.ts";
import { phase, pipeline, playerStep, type System, triggered, When } from "./system.ts";
import { putEmptyWeaponAway } from "./weapons/choice.ts";
import { raiseWeapon, workWeapon } from "./weapons/trigger.ts";

export const SCHEDULE: readonly System[] = [
  phase("clock", advanceClock, When.Always),
  phase("quitting", removeQuitters, When.Always),
  phase("tic random", drawTicRandom),
  phase("stand-ins", moveStandIns),
  pipeline("players", [
    playerStep("buttons", readButtons, When.Always),
    playerStep("footing", probeFooting),
    playerStep("slope pitch", followSlope),
    playerStep("armour", applyArmour),
    playerStep("exit button", punchExitButton),
    playerStep("exit timer", countDownToExit),
    playerStep("overlays", fadeOverlays),
    playerStep("death", lieDead),
    playerStep("transporter hold", releaseTransporterHold),
    playerStep("camera", watchCamera),
    playerStep("glance", glanceAside),
    playerStep("stride", measureStride, When.OnFoot),
    playerStep("about-face", turnAbout, When.OnFoot),
    playerStep("swim, fly, jump or fall", moveVertically, When.OnFoot),
    playerStep("turn", turn, When.OnFoot),
    playerStep("floor hazards", sufferFloor, When.OnFoot),
    playerStep("footsteps", soundFootsteps, When.OnFoot),
    playerStep("thrust", applyThrust, When.OnFoot),
    playerStep("friction", applyFriction, When.OnFoot),
    playerStep("slide", slide),
    playerStep("crushing", resistCrushing),
    playerStep("pitch", pitchView),
    playerStep("empty weapon", putEmptyWeaponAway),
    playerStep("stomp", stomp),
    playerStep("timers", runTimers),
    playerStep("weapon raise", raiseWeapon),
    playerStep("weapon fire", workWeapon),
    playerStep("use", useSurroundings, When.Unpaused),
  ]),
  phase("waking", wakeSleepers),
  phase("projectiles", moveProjectiles),
  phase("transporters", runTransporters),
  phase("player bodies", moveBodies),
  phase("fallers", runFallers),
  phase("effects", runEffects),
  phase("actors", runActors),
  phase("effectors", runEffectors),
  phase("standables", runStandables),
  phase("doors and lifts", movePlanes),
  phase("respawners and ambience", runAmbient),
  phase("wall animation", animateWalls, When.EvenTic),
  phase("light cyclers", cycleLights, When.EvenTic),
  triggered("hitscan", hitscan),
  triggered("hitradius", hitRadius),
  triggered("pending damage", resolveDamage),
];
