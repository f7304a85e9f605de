/** Sprites whose look depends on more than their tile and their script's action. */
import { Status } from "../../../components/status.ts";
import { NONE, readOrZero } from "../../../engine/formats/columns.ts";
import { SpriteFlag } from "../../../engine/formats/map_flags.ts";
import { angleDelta, angleOf, cos, QUARTER_TURN, sin } from "../../../engine/math/angle.ts";
import { nextSeed } from "../../../engine/math/random.ts";
import type { ShownSprite } from "../../../engine/render/mod.ts";
import { cameraState } from "../../actors/camera.ts";
import { patrolCraftState } from "../../actors/patrol_craft.ts";
import { reactorState } from "../../actors/reactor.ts";
import { debrisState } from "../../effects/debris.ts";
import { scrapState } from "../../effects/scrap.ts";
import { splashState } from "../../effects/splash.ts";
import { Palette } from "../../palettes.ts";
import { standInState } from "../../player/stand_in.ts";
import { flatDistance } from "../../proximity.ts";
import { playerOf } from "../../sprites.ts";
import { monitorState } from "../../standables/monitor.ts";
import { Shade } from "../../sectors/lighting.ts";
import { SectorTag } from "../../tags.ts";
import { FOOTPRINTS } from "../../tile_groups.ts";
import { TileMap, tileRange } from "../../tile_tables.ts";
import { Tile } from "../../tiles.ts";
import { HudTile } from "../hud/hud_tiles.ts";
import { dressAvatar } from "./avatar.ts";
import { RESPAWN_MARKERS, SWIVEL_CHAIR } from "./lighting.ts";
import { turnToSide } from "./sides.ts";
import { hide, type LookRule, type Sitting } from "./sitting.ts";

const BOTH_FLIPS = SpriteFlag.FlipX | SpriteFlag.FlipY;
const DEBRIS_GLINT = 6;
const GREEN_GORE_SHADE = -120;
/** The `laserMode` in which a trip bomb's beam shows only to night vision. */
const INFRARED_LASERS = 2;

const GIBS = [
  ...[Tile.Gib1, Tile.Gib2, Tile.Gib3, Tile.Gib4, Tile.Gib5, Tile.Gore],
  ...[Tile.TrooperHead, Tile.TrooperArm, Tile.TrooperLeg, Tile.EnforcerHead, Tile.EnforcerArm, Tile.EnforcerLeg],
  ...[Tile.PlayerTorso, Tile.PlayerGun, Tile.PlayerLeg],
];
const SCRAP = [Tile.Scrap1, Tile.Scrap2, Tile.Scrap3, Tile.Scrap4, Tile.Scrap5, ...tileRange(Tile.Scrap6, 8)];

function glow(shown: ShownSprite): void {
  shown.shade = Shade.Brightest;
}

function faceFiveWays(shown: ShownSprite, sitting: Sitting): void {
  shown.tile = sitting.viewing.world.sprite.tile[shown.id] + turnToSide(shown, 5, sitting.gaze);
}

function tumble(shown: ShownSprite, { viewing: { world } }: Sitting): void {
  const { id } = shown, cargo = scrapState(world).cargo[id];
  const isPrize = shown.tile === Tile.Scrap1 && world.damage.cause[id] === Tile.Blimp && cargo >= 0;
  shown.tile = isPrize ? cargo : shown.tile + debrisState(world).frame[id];
  shown.shade -= DEBRIS_GLINT;
}

/** Of a ring of spheres, those between the viewer and the ring's centre are left out. */
function hideNearSpheres(shown: ShownSprite, { viewing: { world, player } }: Sitting): void {
  const { x, y, owner } = world.sprite, { id } = shown, centre = owner[id];
  if (shown.status !== Status.Effect || centre === NONE) return;
  const fromViewer = angleOf(x[centre] - player.x, y[centre] - player.y);
  const isAside = Math.abs(angleDelta(fromViewer, angleOf(x[centre] - x[id], y[centre] - y[id]))) > QUARTER_TURN;
  if (isAside && flatDistance(world, centre, id) < flatDistance(world, player.id, centre)) hide(shown);
}

/** A burning player's flames stay just in front of them, and out of their own eyes. */
function followBurningPlayer(shown: ShownSprite, sitting: Sitting): void {
  const { world, player, settings } = sitting.viewing, { sprite } = world, victim = sprite.owner[shown.id];
  if (readOrZero(sprite.status, victim) !== Status.Player) return;
  if (playerOf(world, victim) === player && !sitting.isIndirect && !settings.chase) return hide(shown);
  const away = sitting.bearing(shown.id);
  shown.x = sprite.x[victim] - (cos(away) >> 10);
  shown.y = sprite.y[victim] - (sin(away) >> 10);
}

function showStatic(shown: ShownSprite, { viewing: { world, clock } }: Sitting): void {
  const screen = monitorState(world);
  if (screen.isOn[shown.id] !== 1 || readOrZero(cameraState(world).broken, screen.camera[shown.id]) !== 1) return;
  shown.tile = HudTile.Static;
  shown.flags |= (nextSeed(nextSeed(clock)) >> 16) & BOTH_FLIPS;
  shown.repeatX += 8;
  shown.repeatY += 8;
}

/** Applied before the floor's palette and the script's action. */
export const EARLY_RULES: TileMap<LookRule> = new TileMap<LookRule>([
  [Tile.Effector, hide],
  [Tile.Player, dressAvatar],
  [Tile.Lightning, glow],
  [SWIVEL_CHAIR, faceFiveWays],
  [RESPAWN_MARKERS, (shown, { viewing }) => viewing.world.options.markers || hide(shown)],
  [Tile.PlayerCorpse, (shown) => void (shown.z += 24 << 8)],
  [Tile.AtomicHealth, (shown) => void (shown.z -= 4 << 8)],
  [[Tile.BloodPool, ...FOOTPRINTS.tiles], (shown) => shown.palette === Palette.GreenBlood && glow(shown)],
  [Tile.ForceSphere, hideNearSpheres],
  [[Tile.Burning, Tile.Burning2], followBurningPlayer],
  [Tile.ShrinkerAmmo, (shown, { viewing }) => shown.shade = sin(viewing.clock << 4) >> 10],
  [[Tile.Monitor, Tile.Monitor2], showStatic],
  [[Tile.ShrinkBolt, Tile.ExpanderSpark], (shown, { viewing }) => shown.tile += (viewing.clock >> 4) & 3],
  [Tile.Rocket, (shown, sitting) => shown.tile += turnToSide(shown, 7, sitting.bearing(shown.id))],
  [Tile.PatrolCraft, (shown, sitting) => {
    const isBanking = Math.abs(patrolCraftState(sitting.viewing.world).bank[shown.id]) > 64;
    shown.tile += turnToSide(shown, 7, sitting.bearing(shown.id)) + (isBanking ? 7 : 0);
  }],
  [SCRAP, tumble],
  [GIBS, (shown, sitting) => {
    if (shown.palette === Palette.GreenBlood) shown.shade = GREEN_GORE_SHADE;
    tumble(shown, sitting);
  }],
]);

function dressLaserLine(shown: ShownSprite, { viewing: { world, player } }: Sitting): void {
  if (world.sector.lotag[shown.sector] === SectorTag.Underwater) shown.palette = Palette.Green;
  shown.z = readOrZero(world.sprite.z, world.sprite.owner[shown.id]) - (3 << 8);
  if (world.settings.laserMode === INFRARED_LASERS && !player.nightVisionOn) hide(shown);
  glow(shown);
}

/** Flames burn on the floor, unless they are in a tree. */
function dressFlame(shown: ShownSprite, { viewing: { world } }: Sitting): void {
  const fuel = readOrZero(world.sprite.tile, world.sprite.owner[shown.id]);
  if (fuel !== Tile.Tree && fuel !== Tile.Tree2) shown.z = world.sector.floorZ[shown.sector];
  glow(shown);
}

function spinCasing(shown: ShownSprite, { viewing: { world } }: Sitting): void {
  const frame = debrisState(world).frame[shown.id];
  if (world.sprite.tile[shown.id] === Tile.Casing) shown.tile = Tile.Casing + (frame & 1);
  shown.flags = shown.flags & ~BOTH_FLIPS | (frame > 2 ? 0 : frame > 1 ? SpriteFlag.FlipY : BOTH_FLIPS);
}

/** Applied last, so a shadow does not share in them. */
export const LATE_RULES: TileMap<LookRule> = new TileMap<LookRule>([
  [[Tile.GroundExplosion, Tile.ShrinkBurst, Tile.FloorFlame, Tile.AtomicHealth], glow],
  [[Tile.FreezeBolt, Tile.LaserBolt, Tile.ShrinkBolt, Tile.ExpanderSpark, Tile.ChaingunBullet, Tile.Rocket], glow],
  [Tile.Explosion, (shown, sitting) => {
    if (shown.tile === Tile.Explosion) sitting.blastTic = sitting.viewing.world.game.tic;
    glow(shown);
  }],
  [Tile.LaserLine, dressLaserLine],
  [[Tile.Fire, Tile.Fire2, Tile.Burning, Tile.Burning2], dressFlame],
  [Tile.PsychicBlast, (shown, { viewing }) => {
    shown.tile += viewing.world.sprite.shade[shown.id] >> 1;
    glow(shown);
  }],
  [Tile.Swimmer, (shown, sitting) => {
    const { world } = sitting.viewing;
    faceFiveWays(shown, sitting);
    shown.tile += standInState(world).frame[shown.id] < 4 ? 5 : 0;
    shown.shade = readOrZero(world.sprite.shade, world.sprite.owner[shown.id]);
  }],
  [Tile.Splash, (shown, { viewing }) => shown.tile = Tile.Splash + splashState(viewing.world).frame[shown.id]],
  [Tile.Reactor2, (shown, { viewing }) => shown.tile = Tile.Reactor2 + reactorState(viewing.world).frame[shown.id]],
  [[Tile.Casing, Tile.ShotgunCasing], spinCasing],
  [[Tile.Camera, Tile.Rat], faceFiveWays],
]);
