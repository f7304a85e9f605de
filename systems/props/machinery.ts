/** Fans, the covers of ducts, and the gear on the outside of a space station. */
import { deleteSprite } from "../../components/entities.ts";
import { Status } from "../../components/status.ts";
import type { Behaviour } from "../behaviour.ts";
import { METAL, pickScrap, SCRAP_SHADE } from "../effects/scrap.ts";
import { random, randomAngle } from "../random.ts";
import { Sound } from "../sounds.ts";
import { createSprite, setLook } from "../spawn/create.ts";
import { spawn } from "../spawn/spawn.ts";
import { setMotion } from "../sprites.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { becomes, breakable, inOrder, obstacle, opens, sounds, wreckage } from "./breakage.ts";

const DUCT_PANEL_BROKEN = 341;
const GRATE = 595;
const ROUND_PANEL = 1113;
const LARGE_PANEL = 4099;
const STATION_GEAR = { dish: 516, fuelPod: 517, solarPanel: 602, antenna: 607 };

function stopsShadow({ sprite, sector }: World, id: number): void {
  const room = sprite.sector[id];
  if (sector.floorTile[room] === Tile.FanShadow) sector.floorTile[room] = Tile.FanShadowBroken;
}

/** It stands up to a hit of exactly a bullet's base strength, and to no other. */
function blowsUp(world: World, id: number, by: number): void {
  const { sector, x, y, strength } = world.sprite;
  if (strength[by] === world.program.actors.strength[Tile.Bullet]) return;
  for (let piece = 0; piece < 15; piece++) {
    const speedZ = -256 - (random(world) & 511);
    const speed = 64 + (random(world) & 127);
    const angle = randomAngle(world);
    const z = world.sector.floorZ[sector[id]] - ((12 + 2 * piece) << 8);
    const scrap = createSprite(world, pickScrap(world, METAL), Status.Effect, id, sector[id], x[id], y[id], z);
    setLook(world, scrap, SCRAP_SHADE, 64);
    setMotion(world, scrap, angle, speed, speedZ);
  }
  spawn(world, id, Tile.Explosion);
  deleteSprite(world, id);
}

const burstsOpen = inOrder(opens, sounds(Sound.VentBreak));

export const MACHINERY: readonly Behaviour[] = [
  obstacle([Tile.Fan], becomes(Tile.FanBroken), opens, stopsShadow, sounds(Sound.HeavyGlassBreak), wreckage(16)),
  obstacle([Tile.DuctPanel, Tile.DuctPanel2], becomes(DUCT_PANEL_BROKEN), burstsOpen),
  obstacle([GRATE], becomes(GRATE + 1), burstsOpen),
  breakable([ROUND_PANEL], becomes(ROUND_PANEL + 1), burstsOpen),
  breakable([LARGE_PANEL], becomes(LARGE_PANEL + 1), burstsOpen),
  obstacle(Object.values(STATION_GEAR), blowsUp),
];
