/** A level with a bit of everything that a save must keep. */
import { SectorTag } from "../../systems/tags.ts";
import { Tile } from "../../systems/tiles.ts";
import { marker } from "../support/machines.ts";
import type { Level } from "../support/room.ts";

export const PACER = 5001;
export const SECRET_ROOM = 1;
export const DOOR = 2;

/** East of the start: a secret room, where an enemy paces and a plate opens a door once. */
export const WORKSHOP: Level = {
  rooms: [{ width: 2048 }, { lotag: SectorTag.Secret }, { lotag: SectorTag.CeilingDoor, ceilingZ: 0 }, {}],
  sprites: [
    { tile: PACER, x: 6000, y: 1500, angle: 512 },
    marker(Tile.TouchPlate, 3, { sector: SECRET_ROOM, hitag: 1 }),
    marker(Tile.Activator, 3, { sector: DOOR }),
  ],
  script: `action STRIDE 0 4 1 1 8  move AMBLE 40  ai PACE STRIDE AMBLE 1 32
    useractor 1 ${PACER} 70 ifai 0 ai PACE enda`,
};
