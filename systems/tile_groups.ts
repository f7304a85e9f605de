/** Families of tiles that several rules treat alike. */
import { tileRange, TileSet } from "./tile_tables.ts";
import { Tile } from "./tiles.ts";

export const SLIMERS = new TileSet(tileRange(Tile.Slimer, 8));

export const TROOPERS = new TileSet([
  Tile.Trooper,
  Tile.TrooperRunning,
  Tile.TrooperStationed,
  Tile.TrooperShooting,
  Tile.TrooperFlying,
  Tile.TrooperOnToilet,
  Tile.TrooperSitting,
  Tile.TrooperDucking,
]);

export const ENFORCERS = new TileSet([
  Tile.Enforcer,
  Tile.EnforcerSpitting,
  Tile.EnforcerFeeding,
  Tile.EnforcerJumping,
]);

export const BOSSES = new TileSet([Tile.Battlelord, Tile.Emperor, Tile.Overlord, Tile.Queen]);

/** Enemies without a script saying so. Some stationed forms are not among them until their script changes their tile. */
export const BUILT_IN_ENEMIES = new TileSet([
  ...TROOPERS.tiles,
  ...ENFORCERS.tiles,
  ...BOSSES.tiles,
  ...SLIMERS.tiles,
  Tile.PigCop,
  Tile.PigCopStationed,
  Tile.PigCopProne,
  Tile.Commander,
  Tile.CommanderStationed,
  Tile.Octabrain,
  Tile.Drone,
  Tile.PatrolCraft,
  Tile.Turret,
  Tile.OrganicTurret,
  Tile.Egg,
  Tile.Shark,
  Tile.Rat,
]);

/** Too heavy, or too well fixed, to be pushed by a hit or a blast. */
export const IMMOVABLE_ENEMIES = new TileSet([...BOSSES.tiles, Tile.Tank, Tile.Turret, Tile.PatrolCraft]);

/** Bystanders that feel a blast as a direct hit. */
export const CAPTIVES = new TileSet([Tile.PodCaptive, 1312, 1317, 1321, 1323, 1325, 1334, 1336, 1395, 3450, 4864]);

const HANGING_CAPTIVE = 603;

/** Killing one of these sets off the respawners on its channel. */
export const AVENGED = new TileSet([...CAPTIVES.tiles, HANGING_CAPTIVE, Tile.Statue]);

export const POOL_BALLS = new TileSet([Tile.CueBall, Tile.StripedBall]);

export const FLAMMABLES = new TileSet([Tile.Box, Tile.Tree, Tile.Tree2, Tile.Tyre, Tile.TrafficCone]);

/** Hits that set a flammable thing alight, or pulp a cactus. */
export const SCORCHING = new TileSet([Tile.Blast, Tile.Rocket, Tile.LaserBolt, Tile.Hydrant, Tile.PipeBomb]);

export const FORCE_FIELDS = new TileSet(tileRange(Tile.ForceField, 3));

export const KEY_CARD_LOCKS = new TileSet([Tile.KeyCardLock, Tile.KeyCardLock2]);

export const FOOTPRINTS = new TileSet([Tile.Footprint1, Tile.Footprint2, Tile.Footprint3, Tile.Footprint4]);

export const BLOOD_SPLATS = new TileSet([Tile.BloodSplat1, Tile.BloodSplat2, Tile.BloodSplat3, Tile.BloodSplat4]);

/** Hits that count as an explosion: they break mirrors and throw a player twice as far. */
export const EXPLOSIVE_CAUSES = new TileSet([
  Tile.Blast,
  Tile.Rocket,
  Tile.Hydrant,
  Tile.PipeBomb,
  Tile.Explosive,
  Tile.OozeCanister,
  Tile.ExplodingBarrel,
]);

export const INVENTORY_PICKUPS = new TileSet([
  Tile.Medkit,
  Tile.Steroids,
  Tile.NightVision,
  Tile.Boots,
  Tile.Jetpack,
  Tile.HologramPickup,
  Tile.Scuba,
]);
