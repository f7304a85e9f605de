import type { Behaviour } from "../behaviour.ts";
import { barrels } from "./barrels.ts";
import { bolts } from "./bolt.ts";
import { crane } from "./crane.ts";
import { drips } from "./drip.ts";
import { doorShock, socket } from "./electrics.ts";
import { explosive } from "./explosive.ts";
import { flammable } from "./flammable.ts";
import { fountain } from "./fountain.ts";
import { litter } from "./litter.ts";
import { masterSwitch } from "./master_switch.ts";
import { monitor } from "./monitor.ts";
import { respawner } from "./respawner.ts";
import { soundSource } from "./sound_source.ts";
import { touchPlate } from "./touch_plate.ts";
import { tripBomb } from "./trip_bomb.ts";
import { vents } from "./vents.ts";
import { crack, extinguisher } from "./wall_charges.ts";

export const STANDABLES: readonly Behaviour[] = [
  barrels,
  bolts,
  crack,
  crane,
  doorShock,
  drips,
  explosive,
  extinguisher,
  flammable,
  fountain,
  litter,
  masterSwitch,
  monitor,
  respawner,
  socket,
  soundSource,
  touchPlate,
  tripBomb,
  vents,
].flat();
