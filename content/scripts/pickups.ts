/** Writes an actor for each pickup. */
import { PICKUP_TILES } from "../art/sprite_tiles.ts";

const Slot = {
  Pistol: 1,
  DeckGun: 2,
  Riveter: 3,
  Launcher: 4,
  Charge: 5,
  Compactor: 6,
  Flares: 7,
  Mine: 8,
  Chiller: 9,
  Inflator: 11,
} as const;
const Kit = {
  Stimulant: 0,
  Vest: 1,
  AirTanks: 2,
  Decoy: 3,
  Jetpack: 4,
  Pass: 6,
  Goggles: 7,
  Medkit: 9,
  Waders: 10,
} as const;

interface Pickup {
  /** A message number that the rules leave to pickups, and its text. */
  readonly quote: readonly [number, string];
  /** CON that gives it, or leaves the actor if the player has no use for it. */
  readonly give: string;
}

/** In a co-operative game a weapon stays for the other players. */
const weapon = (slot: number, rounds: number, ...quote: [number, string]): Pickup => ({
  quote,
  give: `ifgotweaponce 0 break\n    addweapon ${slot} ${rounds}\n    sound SOUND_PRIZE\n    ifgotweaponce 1 break`,
});
const ammo = (slot: number, rounds: number, ...quote: [number, string]): Pickup => ({
  quote,
  give: `addammo ${slot} ${rounds}`,
});
const kit = (item: number, amount: number, ...quote: [number, string]): Pickup => ({
  quote,
  give: `ifpinventory ${item} ${amount} addinventory ${item} ${amount} else break`,
});
const health = (amount: number, below: number, ...quote: [number, string]): Pickup => ({
  quote,
  give: `ifphealthl ${below} addphealth ${amount} else break`,
});

/** The depth charge is missing because the rules pick it up themselves, with message 55. */
const PICKUPS: Partial<Record<keyof typeof PICKUP_TILES, Pickup>> = {
  pistol: weapon(Slot.Pistol, 36, 28, "SERVICE PISTOL"),
  deckGun: weapon(Slot.DeckGun, 10, 57, "DECK GUN"),
  riveter: weapon(Slot.Riveter, 60, 54, "TRIPLE RIVETER"),
  harpoonLauncher: weapon(Slot.Launcher, 5, 56, "HARPOON LAUNCHER"),
  compactor: weapon(Slot.Compactor, 8, 60, "COMPACTOR"),
  flareBattery: weapon(Slot.Flares, 20, 87, "FLARE BATTERY"),
  limpetMine: weapon(Slot.Mine, 1, 58, "LIMPET MINE"),
  chiller: weapon(Slot.Chiller, 30, 59, "BRINE CHILLER"),
  depthCharges: weapon(Slot.Charge, 5, 55, "DEPTH CHARGES"),
  magazine: ammo(Slot.Pistol, 12, 65, "PISTOL MAGAZINE"),
  bullets: ammo(Slot.Pistol, 48, 79, "BOX OF BULLETS"),
  shells: ammo(Slot.DeckGun, 10, 69, "BOX OF SHELLS"),
  rivets: ammo(Slot.Riveter, 50, 63, "BOX OF RIVETS"),
  harpoons: ammo(Slot.Launcher, 5, 64, "HARPOONS"),
  compactorCell: ammo(Slot.Compactor, 5, 78, "COMPACTOR CELL"),
  flares: ammo(Slot.Flares, 15, 14, "FLARES"),
  coolant: ammo(Slot.Chiller, 25, 66, "COOLANT"),
  inflatorCell: ammo(Slot.Inflator, 20, 123, "INFLATOR CELL"),
  tonic: health(10, 100, 61, "TONIC"),
  bandages: health(30, 100, 62, "BANDAGES"),
  pearl: health(50, 200, 19, "A STORM PEARL"),
  medkit: kit(Kit.Medkit, 100, 3, "MEDICAL KIT"),
  lifeVest: kit(Kit.Vest, 100, 38, "PLATED VEST"),
  stimulant: kit(Kit.Stimulant, 400, 37, "STIMULANT"),
  airTanks: kit(Kit.AirTanks, 6400, 39, "AIR TANKS"),
  decoy: kit(Kit.Decoy, 2400, 51, "DECOY"),
  jetpack: kit(Kit.Jetpack, 1600, 41, "JETPACK"),
  goggles: kit(Kit.Goggles, 1200, 101, "NIGHT GOGGLES"),
  waders: kit(Kit.Waders, 200, 6, "WADERS"),
  keyCard: {
    quote: [43, "HARBOUR PASS"],
    give: `ifpinventory ${Kit.Pass} 0 break\n    addinventory ${Kit.Pass} 1\n    ifmultiplayer { quote 43 break }`,
  },
};

const SHARED = `state taken
  palfrom 14 16 32 24
  globalsound SOUND_PICK_UP
  ifrespawn {
    cstat HIDDEN
    move GONE 0
  } else killit
ends

state come_back
  ifcount RESPAWN_TICS {
    spawn FLASH
    sound SOUND_TELEPORT
    cstat 0
    move 0
  }
ends`;

export function pickupScript(): string {
  const actors = Object.entries(PICKUPS).map(([name, { quote: [quote, text], give }]) =>
    `definequote ${quote} ${text}
actor ${PICKUP_TILES[name as keyof typeof PICKUP_TILES]} 0
  fall
  ifmove GONE state come_back
  else ifpdistl REACH ifp ALIVE ifcount 6 ifcanseetarget {
    ${give}
    quote ${quote}
    state taken
  }
enda`
  );
  return [SHARED, ...actors].join("\n\n");
}
