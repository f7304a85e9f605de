/** The `shot` command. */
import { basename } from "node:path";
import { NONE } from "../engine/formats/columns.ts";
import { InputError } from "../engine/formats/input_error.ts";
import { STANDING_HEIGHT } from "../engine/formats/map_schema.ts";
import { findSector, findSectorAtHeight } from "../engine/geometry/locate.ts";
import { ceilingZAt, floorZAt } from "../engine/geometry/slope.ts";
import { ANGLE_MASK } from "../engine/math/angle.ts";
import { createWorld } from "../systems/create_world.ts";
import { loadGameData, loadMap } from "../systems/game_data.ts";
import { updateViewPalette } from "../systems/player/viewpoint.ts";
import { FIELD_OF_VIEW_RANGE } from "../systems/present/mod.ts";
import type { World } from "../systems/world.ts";
import { parseCommandLine, usageError, warn } from "./command.ts";
import { isOnDisk } from "./disk.ts";
import { mountGame } from "./game_files.ts";
import { parseHudKind, ShotCamera } from "./shot_camera.ts";

export const HELP = `\
Usage: nextsector shot MAP OUT.png [OPTIONS]

Takes a picture of a map as its level starts. MAP is a path, or the name of a map in the mounted data.

  --at=X,Y[,Z]         Where the eye is, rather than at the start. Without Z it is at standing height.
  --angle N            Clockwise from east, 2048 to a turn.
  --horizon N          100 is level; -99 looks down and 299 up.
  --fov DEGREES        The field of view across a 4:3 picture; 90 by default.
  --hud KIND           world (the default), weapon, mini or full.
  --size WxH           640x480 by default.
  --classic            Draw the classic 320x200 screen.
  --renderer gpu|cpu   The GPU by default, if there is one.`;

const OPTIONS = {
  at: { type: "string" },
  angle: { type: "string" },
  horizon: { type: "string", default: "100" },
  fov: { type: "string", default: "90" },
  hud: { type: "string", default: "world" },
  size: { type: "string" },
  classic: { type: "boolean", default: false },
  renderer: { type: "string" },
} as const;

const LARGEST_COORDINATE = 2 ** 30;

function parseWhole(option: string, text: string, lowest: number, highest: number): number {
  if (/^\s*[-+]?\d+\s*$/.test(text) && Number(text) >= lowest && Number(text) <= highest) return Number(text);
  throw usageError(option, `'${text}' is not a whole number from ${lowest} to ${highest}`);
}

function parsePlace(text: string): number[] {
  const parts = text.split(",");
  if (parts.length !== 2 && parts.length !== 3) throw usageError("--at", `'${text}' is not X,Y or X,Y,Z`);
  return parts.map((part) => parseWhole("--at", part, -LARGEST_COORDINATE, LARGEST_COORDINATE));
}

function moveEye(world: World, name: string, [x, y, givenZ]: number[]): void {
  const sector = givenZ === undefined ? findSector(world, x, y, NONE) : findSectorAtHeight(world, x, y, givenZ);
  if (sector === NONE) throw new InputError(name, `(${x}, ${y}) is outside the map`);
  const player = world.players[0];
  player.x = x;
  player.y = y;
  player.sector = sector;
  player.sectorCeilingZ = world.body.ceilingZ[player.id] = ceilingZAt(world, sector, x, y);
  player.sectorFloorZ = world.body.floorZ[player.id] = floorZAt(world, sector, x, y);
  player.z = givenZ ?? player.sectorFloorZ - STANDING_HEIGHT;
}

export async function run(args: string[]): Promise<void> {
  const { values, positionals: [map, out] } = parseCommandLine("shot", args, OPTIONS, ["MAP", "OUT.png"]);
  if (!/\.png$/i.test(out)) throw usageError("shot", `the picture's name, '${out}', must end in .png`);
  const hud = parseHudKind("--hud", values.hud), horizon = parseWhole("--horizon", values.horizon, -99, 299);
  const fieldOfView = parseWhole("--fov", values.fov, FIELD_OF_VIEW_RANGE.narrowest, FIELD_OF_VIEW_RANGE.widest);
  const angle = values.angle === undefined ? undefined : parseWhole("--angle", values.angle, -32768, 32767);
  const place = values.at === undefined ? undefined : parsePlace(values.at);

  const [name, paths] = isOnDisk(map) ? [basename(map), [...values.data, map]] : [map, values.data];
  const data = loadGameData(await mountGame(paths, name), warn);
  const world = createWorld(data, loadMap(data, name, warn), {}, { report: (message) => warn(`${name}: ${message}`) });
  const player = world.players[0];
  moveEye(world, name, place ?? [player.x, player.y, player.z]);
  updateViewPalette(world, player);
  player.angle = (angle ?? player.angle) & ANGLE_MASK;
  player.horizon = horizon;
  // A level opens with a glance aside, the knuckles being cracked and the weapon down.
  Object.assign(player, { glance: 0, knuckles: 0, weaponRaise: 0, weaponFrame: 0 });

  const camera = await ShotCamera.open(data, values);
  await camera.shoot(world, out, { hud, fieldOfView, classic: values.classic }).finally(() => camera.close());
}
