/** Turns a sprite's state into its look: place, light, picture and shadow. */
import { Item } from "../../../components/player.ts";
import { Status } from "../../../components/status.ts";
import { scriptState } from "../../../components/views.ts";
import { recordRow } from "../../../con/program.ts";
import { NONE } from "../../../engine/formats/columns.ts";
import { SpriteFlag } from "../../../engine/formats/map_flags.ts";
import { isFree } from "../../../engine/geometry/sprite_lists.ts";
import type { Projection, ShownSprite, SpriteDresser, SpriteQueue } from "../../../engine/render/mod.ts";
import { Palette } from "../../palettes.ts";
import { isEnemy, playerOf } from "../../sprites.ts";
import { Shade } from "../../sectors/lighting.ts";
import { SectorTag, SectorTagBit } from "../../tags.ts";
import { TileSet } from "../../tile_tables.ts";
import { Tile } from "../../tiles.ts";
import { isHologram } from "./avatar.ts";
import { shadeBySector, tintByFloor } from "./lighting.ts";
import { EARLY_RULES, LATE_RULES } from "./rules.ts";
import { turnToSide } from "./sides.ts";
import { COMPANION_STATUS, hide, type Sitting } from "./sitting.ts";

/** The swap that turns every colour black. */
const SHADOW_PALETTE = 4;
/** A sprite this many z units below its floor casts no shadow. */
const SHADOW_DEPTH = 8 << 8;
/** These have a script, and keep their one picture whatever its action. */
const UNANIMATED = new TileSet([Tile.TripBomb, Tile.ForceSphere, Tile.ShrinkerAmmo]);
/** Their shadows fall on the sector's floor, and not on whatever they hover over. */
const FLYERS = new TileSet([Tile.Drone, Tile.Commander]);

export class Dresser implements SpriteDresser {
  /** Whether the view being drawn is a monitor's. */
  isForMonitor = false;

  constructor(readonly sitting: Sitting) {}

  dress(shown: ShownSprite, queue: SpriteQueue, eye: Projection): void {
    const { sitting } = this, { world } = sitting.viewing, { id, tile } = shown;
    if (world.sector.floorTile[shown.sector] === Tile.Mirror) return hide(shown);
    sitting.eyeX = eye.x | 0;
    sitting.eyeY = eye.y | 0;
    sitting.gaze = eye.angle | 0;
    sitting.isIndirect = this.isForMonitor || eye.reflections > 0;
    sitting.motion.placeSprite(shown);
    shadeBySector(shown, world);
    EARLY_RULES.get(tile)?.(shown, sitting, queue);
    if (shown.repeatX === 0) return;
    tintByFloor(shown, world);
    if (UNANIMATED.has(tile) || (tile === Tile.Player && isHologram(world, id))) return;
    this.showAction(shown, id);
    if (tile === Tile.Player || shown.status === Status.StandIn || isEnemy(world, id)) this.dressCreature(shown, queue);
    if (tile === Tile.AfterImage) this.dressAfterImage(shown);
    else LATE_RULES.get(tile)?.(shown, sitting, queue);
  }

  /** Moves `shown` on to the picture that a sprite's script has reached. */
  private showAction(shown: ShownSprite, id: number): void {
    const { sitting } = this, { world } = sitting.viewing, { program } = world, tile = world.sprite.tile[id];
    if (!program.actors.hasScript[tile]) return;
    const script = scriptState(world), isAtMonitor = tile === Tile.Player && playerOf(world, id).camera !== NONE;
    const action = isAtMonitor ? program.actors.action[tile] : script.action[id];
    if (action === 0) {
      // Flipped once more, lettering on a prop reads the right way round in a mirror.
      if (sitting.isIndirect) shown.flags |= SpriteFlag.FlipX;
      return;
    }
    const row = recordRow(program, action), sides = program.actions.viewCount[row];
    const side = turnToSide(shown, sides, sides === 5 || sides === 7 ? sitting.bearing(id) : sitting.gaze);
    shown.tile += program.actions.firstFrame[row] + side + (isAtMonitor ? 0 : sides * script.frame[id]);
    // An action may count past the end of its art, and then stays on the last frame that there is.
    while (
      sides > 0 && shown.tile > 0 && shown.tile < world.tiles.width.length && world.tiles.width[shown.tile] === 0
    ) {
      shown.tile -= sides;
    }
  }

  private dressCreature(shown: ShownSprite, queue: SpriteQueue): void {
    const { world, player, settings } = this.sitting.viewing, { sprite, sector, body } = world, { id } = shown;
    // NONE reads as the tic before the first, so no shadow falls until a tic has measured the floors.
    const isStacked = world.game.tic - body.stackedTic[id] <= 1;
    const isOnMachinery = (sector.lotag[shown.sector] & SectorTagBit.Kind) > SectorTag.Underwater;
    const isAirborne = shown.status === Status.Projectile || shown.status === Status.Effect;
    const groundZ = isOnMachinery || isAirborne || FLYERS.has(sprite.tile[id])
      ? this.sitting.motion.scenery.sector.floorZ[shown.sector]
      : body.floorZ[id];
    if (settings.shadows && !isStacked && sprite.z[id] - groundZ < SHADOW_DEPTH && player.z < groundZ) {
      const shadow = queue.duplicate(shown);
      shadow.z = groundZ;
      shadow.repeatY >>= 3;
      shadow.shade = Shade.Darkest;
      shadow.palette = SHADOW_PALETTE;
      shadow.flags |= SpriteFlag.Translucent;
      shadow.status = COMPANION_STATUS;
      shadow.isShadow = true;
    }
    if (player.nightVisionOn && player.items[Item.NightVision] > 0) {
      shown.palette = Palette.GreenBlood;
      shown.shade = 0;
    }
  }

  /** The trail of something fast is a faint copy of it. */
  private dressAfterImage(shown: ShownSprite): void {
    const { sitting } = this, { world, player } = sitting.viewing, { sprite } = world, source = sprite.owner[shown.id];
    if (source === NONE || isFree(world, source)) return;
    if (source === player.id && !sitting.isIndirect && world.game.demoCamera === NONE) return hide(shown);
    if (sprite.flags[source] & SpriteFlag.Invisible) return;
    shown.tile = sprite.tile[source];
    shown.angle = sprite.angle[source];
    this.showAction(shown, source);
    shown.palette = sprite.palette[source];
    shown.shade = sprite.shade[source];
    shown.flags = sprite.flags[source] | SpriteFlag.Translucent;
  }
}
