/** How the stock enemies enter a level. What they do there is in the scripts. */
import { setStatus } from "../../components/entities.ts";
import { Status } from "../../components/status.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import type { Behaviour } from "../behaviour.ts";
import { fall } from "../motion/gravity.ts";
import { Palette } from "../palettes.ts";
import { randomAngle } from "../random.ts";
import { discard, isAboveSkill } from "../spawn/spawn.ts";
import { setSize } from "../sprites.ts";
import { BOSSES, ENFORCERS, TROOPERS } from "../tile_groups.ts";
import { TileSet } from "../tile_tables.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { cryOut } from "./alerts.ts";

const STATIONED = new TileSet([
  Tile.TrooperStationed,
  Tile.PigCopStationed,
  Tile.PigCopProne,
  Tile.EnforcerStationed,
  Tile.OctabrainStationed,
  Tile.CommanderStationed,
  Tile.BattlelordStationed,
  Tile.QueenStationed,
]);

const ALL_BOSSES = new TileSet([...BOSSES.tiles, Tile.BattlelordStationed, Tile.QueenStationed]);

interface Build {
  readonly size: number;
  readonly clipDistance: number;
}

const USUAL: Build = { size: 40, clipDistance: 80 };
const FULL_BOSS: Build = { size: 80, clipDistance: 164 };
const SHARK: Build = { size: 60, clipDistance: 40 };

export const enemies: Behaviour = {
  tiles: [
    ...new Set([...STATIONED.tiles, ...BOSSES.tiles, ...TROOPERS.tiles, ...ENFORCERS.tiles]),
    Tile.PigCop,
    Tile.Octabrain,
    Tile.Commander,
    Tile.Drone,
    Tile.Turret,
    Tile.OrganicTurret,
    Tile.Slimer,
    Tile.Shark,
    Tile.Rat,
  ],
  spawn(world, id, parent) {
    const { sprite } = world;
    dress(world, id, parent);
    if (parent !== NONE) sprite.lotag[id] = 0;
    if (isAboveSkill(world, id) || !world.options.monsters) return discard(world, id);

    fall(world, id);
    const tile = sprite.tile[id];
    if (tile === Tile.Rat) {
      sprite.angle[id] = randomAngle(world);
      sprite.flags[id] = 0;
      setSize(world, id, 48);
    } else {
      sprite.flags[id] |= tile === Tile.OrganicTurret ? SpriteFlag.Solid | SpriteFlag.Centered : SpriteFlag.Solid;
      if (tile !== Tile.Shark) world.game.enemyCount++;
    }
    if (tile === Tile.Turret) sprite.speedZ[id] = 0;
    if (parent !== NONE) cryOut(world, id);
    setStatus(world, id, parent === NONE ? Status.Asleep : Status.Actor);
  },
};

function dress(world: World, id: number, parent: number): void {
  const { sprite } = world;
  const tile = sprite.tile[id], boss = ALL_BOSSES.has(tile);
  if (STATIONED.has(tile)) world.body.homeSector[id] = sprite.sector[id];
  if (tile === Tile.Slimer) sprite.strength[id] = 1;
  if (TROOPERS.has(tile) && sprite.palette[id] === Palette.Normal) sprite.palette[id] = Palette.Trooper;
  if (boss && parent !== NONE && sprite.tile[parent] === Tile.Respawner) sprite.palette[id] = sprite.palette[parent];
  // A boss in any other palette is a small one.
  const build = boss && sprite.palette[id] === Palette.Normal ? FULL_BOSS : tile === Tile.Shark ? SHARK : USUAL;
  setSize(world, id, build.size);
  sprite.clipDistance[id] = build.clipDistance;
}
