/** Everything about a player that is not in their sprite. Health is the sprite's `strength`. */
import { NONE } from "../engine/formats/columns.ts";
import { defineRecord, type Fields } from "./record.ts";

export const MAX_PLAYERS = 8;

/** From the sprite's feet up to the eye, in z units. */
export const EYE_HEIGHT = 38 << 8;

/** The horizon of a player who looks straight ahead. */
export const LEVEL_HORIZON = 100;

export const Weapon = {
  Foot: 0,
  Pistol: 1,
  Shotgun: 2,
  Chaingun: 3,
  RocketLauncher: 4,
  PipeBomb: 5,
  Shrinker: 6,
  Devastator: 7,
  TripBomb: 8,
  Freezer: 9,
  Detonator: 10,
  Expander: 11,
} as const;
export const WEAPON_COUNT = 12;

/** The inventory, in the order of its strip. */
export const Item = {
  None: 0,
  Medkit: 1,
  Steroids: 2,
  Hologram: 3,
  Jetpack: 4,
  NightVision: 5,
  Scuba: 6,
  Boots: 7,
} as const;
export const ITEM_COUNT = 7;

/** The palette that a player sees through. */
export const ViewPalette = { Normal: 0, Water: 1, Slime: 2 } as const;

/** `weaponRaise` counts down from Raising to Ready, and from Lowering to Lowered. */
export const WeaponRaise = { Raising: 10, Ready: 0, Lowering: -1, Lowered: -9 } as const;

export const MAX_SPIT_BLOBS = 6;
export const MAX_REMEMBERED_PICKUPS = 16;

const IDENTITY = {
  /** This player's place in `world.players`. */
  number: 0,
  /** The entity that is this player's body. */
  id: 0,
  /** The palette swap that colours their clothes. */
  colour: 0,
  /** Has left the game, and takes no more turns. */
  hasQuit: false,
};

const INPUT = {
  turnInput: 0,
  pitchInput: 0,
  pushX: 0,
  pushY: 0,
  buttons: 0,
  /** What a conveyor adds to this player's next input. */
  conveyorX: 0,
  conveyorY: 0,
  mouseAim: false,
  /** A one-shot button is down, and none acts again until all are released. */
  oneShotHeld: false,
  /** 0 while the use key is up, 1 once its press has been seen, 2 once the press has struck a pool ball. */
  useKeyState: 0,
};

const MOTION = {
  /** The eye. */
  x: 0,
  y: 0,
  z: 0,
  sector: 0,
  angle: 0,
  /** Before this tic's move; while watching a camera, where the body stands. */
  previousX: 0,
  previousY: 0,
  previousZ: 0,
  previousAngle: 0,
  /** 16,384 to a map unit a tic. */
  velocityX: 0,
  velocityY: 0,
  /** z units a tic. */
  velocityZ: 0,
  /** The angle turned by the last turn. */
  turnSpeed: 0,
  /** What is left of an about-face, as a negative angle. */
  aboutFace: 0,
  onGround: false,
  /** An angle that sweeps through a jump; 0 when not jumping. */
  jumpPhase: 0,
  jumpHeld: false,
  fallTics: 0,
  /** Tics of stagger after a hard landing. */
  hardLanding: 0,
  screaming: false,
  /** Tics until a transporter takes this player again. Above 2 they cannot move. */
  transporterHold: 0,
  inTransporter: false,
  /** The crane that carries this player. */
  crane: NONE,
};

/** Probed at the start of a player's turn and kept through it, although the player moves meanwhile. */
const FOOTING = {
  footingSector: 0,
  /** That sector's tag, or 0 when something keeps the player out of its water. */
  footingTag: 0,
  floorZ: 0,
  ceilingZ: 0,
  /** The sector's own surfaces, without sprites or neighbours. */
  sectorFloorZ: 0,
  sectorCeilingZ: 0,
  heightAboveFloor: 0,
  onSpriteBridge: false,
  shrunk: false,
  /** Busy with something that takes both feet, so that input gives no thrust. */
  rooted: false,
  /** Moving or pushing: thrust and friction apply. */
  underWay: false,
};

const VIEW = {
  /** The screen row of the horizon, of 200; larger looks up. */
  horizon: 140,
  /** Added to the horizon by sloping ground. */
  slopeHorizon: 0,
  previousHorizon: 140,
  previousSlopeHorizon: 0,
  /** Tics left of the view's drift back to level. */
  recentreTics: 9,
  /** A glance to the side, and the tilt of the screen. */
  glance: 0,
  tilt: 0,
  /** The eye's bob, in z units, and the angle that drives it. */
  bob: 0,
  previousBob: 0,
  bobPhase: 0,
  /** Where the last step started, and an angle that grows with the distance walked. */
  strideX: 0,
  strideY: 0,
  stridePhase: 0,
  stepSounded: false,
  weaponSway: 0,
  viewPalette: ViewPalette.Normal,
  /** A tint over the view, 0 to 63 a channel, that fades over `flashTics`. */
  flashRed: 0,
  flashGreen: 0,
  flashBlue: 0,
  flashTics: 0,
  /** The last tic in which a shot lit up the distance, or NONE. */
  muzzleFlashTic: NONE,
  /** The security camera that this player looks through. */
  camera: NONE,
  /** The message on screen, the player that it names, and the tics that it has left. */
  quote: 0,
  quoteAbout: NONE,
  quoteTics: 0,
  /** Blobs of spit on the screen, in 320×200 positions. */
  spitTics: 0,
  spitBlobs: 0,
  spitX: new Int32Array(MAX_SPIT_BLOBS) as Int32Array,
  spitY: new Int32Array(MAX_SPIT_BLOBS) as Int32Array,
};

const WEAPONS = {
  weapon: Weapon.Pistol,
  /** The weapon being lowered, or NONE. */
  lastWeapon: NONE,
  /** Tics into the weapon's firing cycle; 0 at rest. */
  weaponFrame: 0,
  weaponRaise: 6,
  holstered: false,
  /** Asked for during a firing cycle. */
  wantedWeapon: NONE,
  /** An empty weapon is shown for this long, then `fallbackWeapon` comes back. */
  emptyWeaponTics: 0,
  fallbackWeapon: 0,
  /** Which of the two weapons on the shrinker's key it selects. */
  prefersExpander: false,
  /** An angle that makes the shrinker's and expander's crystal pulse. */
  crystalPhase: 0,
  /** Tics for which a pipe bomb's throw was held; for the devastator, which barrel fires. */
  throwCharge: 0,
  /** Fire must be released before the weapon's cycle goes on. */
  awaitingRelease: false,
  /** Thrown pipe bombs explode once this is false. */
  bombsArmed: false,
  ammo: new Int32Array(WEAPON_COUNT) as Int32Array,
  /** 1 for each weapon owned. */
  hasWeapon: new Int32Array(WEAPON_COUNT) as Int32Array,
  /** In co-op, the tiles of the weapon pickups that this player has had. */
  pickupCount: 0,
  pickups: new Int32Array(MAX_REMEMBERED_PICKUPS) as Int32Array,
};

const INVENTORY = {
  /** What is left of each `Item`. */
  items: new Int32Array(ITEM_COUNT + 1) as Int32Array,
  selectedItem: Item.None,
  inventoryStripTics: 0,
  armour: 0,
  /** One bit for each key card: see `keyForPalette`. */
  keys: 0,
  /** 0 when off; counts up to 11 during take-off. */
  jetpackTics: 0,
  nightVisionOn: false,
  scubaOn: false,
  hologram: NONE,
};

const HEALTH = {
  /** Health when armour last had its say. */
  lastHealth: 0,
  /** Tics of breath. */
  air: 0,
  /** Harm from drowning, in 256ths of a point of health. */
  drowning: 0,
  /** Holds off harm from touching a force field or a cactus again. */
  contactDelay: 0,
  /** The angle at which the dead player's view lies; 0 while alive. */
  deathTilt: 0,
  /** The sprite that the dead player turns to. */
  killer: NONE,
  /** The player who gets the frag. */
  killedBy: 0,
  /** The slime that clings to this player's face. */
  clinger: NONE,
  /** The sprite that stands in for this player beyond a water surface. */
  standIn: NONE,
  footprints: 0,
  footprintPalette: 0,
  footprintShade: 0,
};

/** Tic counters of what the hands and feet are doing; 0 when not. */
const GESTURES = {
  /** Counts down. */
  quickKick: 0,
  stomp: 0,
  stompVictim: NONE,
  /** The punch on the button that ends a level. */
  fist: 0,
  /** Counts down. */
  tip: 0,
  keyCard: 0,
  /** The lock that the key card is going into. */
  keyCardSprite: NONE,
  keyCardWall: 0,
  knuckles: 1,
  /** Counts down while nothing happens; at 0 the knuckles crack. */
  idleTics: 0,
  /** Counts down from a visit to a toilet. */
  toiletTics: 0,
};

const SCORE = {
  kills: 0,
  secrets: 0,
  frags: 0,
  suicides: 0,
  /** How often this player has killed each other one. */
  fragsOf: new Int32Array(MAX_PLAYERS) as Int32Array,
  /** Time on the level, for the tally. */
  playedTics: 0,
  /** Counts down to the end of the level; `exitSound`, unless NONE, plays on the way. */
  exitTics: 0,
  exitSound: 0,
  /** The button being punched leads to the secret level. */
  takingSecretExit: false,
};

const PLAYER_SCHEMA = {
  ...IDENTITY,
  ...INPUT,
  ...MOTION,
  ...FOOTING,
  ...VIEW,
  ...WEAPONS,
  ...INVENTORY,
  ...HEALTH,
  ...GESTURES,
  ...SCORE,
};

export const PLAYER_RECORD = defineRecord(PLAYER_SCHEMA);
export type Player = Fields<typeof PLAYER_SCHEMA>;

/** Across the map, in map units a tic. */
export function speedOf(player: Player): number {
  return Math.hypot(player.velocityX, player.velocityY) / 16384;
}

/** Whether any of `buttons` is down in this tic's input. */
export function holds(player: Player, buttons: number): boolean {
  return (player.buttons & buttons) !== 0;
}

/** The bit of `keys` that a card or lock of this palette stands for; 0 for any other palette. */
export function keyForPalette(palette: number): number {
  return palette === 0 ? 1 : palette === 21 ? 2 : palette === 23 ? 4 : 0;
}
export const ALL_KEYS = 7;
