/** The game's skies: which tiles make up each ring, and the clouds that drift over. */
import { SurfaceFlag } from "../../engine/formats/map_flags.ts";
import type { Board } from "../../engine/geometry/board.ts";
import { cos, sin } from "../../engine/math/angle.ts";
import type { Scenery, SkyStyle } from "../../engine/render/mod.ts";
import type { Profile } from "../profile.ts";
import { TileMap } from "../tile_tables.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";

const PLAIN: SkyStyle = { panels: [0, 0, 0, 0, 0, 0, 0, 0], follow: 0.5 };

const STYLES = new TileMap<SkyStyle>([
  [Tile.OceanSky, { ...PLAIN, follow: 1 }],
  [Tile.MoonSky, { ...PLAIN, panels: [0, 2, 3, 0, 2, 0, 1, 0] }],
  [Tile.OrbitSky, { ...PLAIN, panels: [0, 0, 4, 0, 0, 1, 2, 3] }],
  [Tile.CitySky, { panels: [1, 2, 1, 3, 4, 0, 2, 3], follow: 17 / 64 }],
]);

/** Steps of panning a tic, for each unit of a table sine. */
const CLOUD_SPEED = 1 / 57344;

/** A level has one style: that of its last sector under a sky. */
export function skyStyleOf({ sector, sectorCount }: Board, { hasDukeTiles }: Profile): SkyStyle {
  let style = PLAIN;
  for (let id = 0; id < sectorCount && hasDukeTiles; id++) {
    if (!(sector.ceilingFlags[id] & SurfaceFlag.Sky)) continue;
    const tile = sector.ceilingTile[id], own = STYLES.get(tile) ?? PLAIN;
    // Once a sea horizon has tied the sky to the view, only the city's unties it.
    style = style.follow === 1 && tile !== Tile.CitySky ? { ...own, follow: 1 } : own;
  }
  return style;
}

export class Skies {
  readonly style: SkyStyle;
  private readonly cloudy: number[] = [];
  private driftX = 0;
  private driftY = 0;

  constructor(world: World) {
    const { sector, sectorCount, profile } = world;
    this.style = skyStyleOf(world, profile);
    for (let id = 0; id < sectorCount && profile.hasDukeTiles; id++) {
      if (sector.ceilingFlags[id] & SurfaceFlag.Sky && sector.ceilingTile[id] === Tile.CloudySky) this.cloudy.push(id);
    }
  }

  /** Clouds always blow the way that the viewer faces. */
  blow(angle: number, tics: number): void {
    this.driftX += cos(angle) * tics * CLOUD_SPEED;
    this.driftY += sin(angle) * tics * CLOUD_SPEED;
  }

  /** Pans the clouds in a copy of the map. */
  placeClouds({ sector }: Scenery): void {
    for (let index = 0; index < this.cloudy.length; index++) {
      sector.ceilingPanX[this.cloudy[index]] += this.driftX | 0;
      sector.ceilingPanY[this.cloudy[index]] += this.driftY | 0;
    }
  }
}
