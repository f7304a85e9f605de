/** Writes what all the enemies share: how they flinch, freeze, shrink, swell and die. */
import { PICKUP_TILES } from "../art/sprite_tiles.ts";
import { CREATURES, DEATH_FRAMES, VIEWS } from "../creatures/roster.ts";
import { conName } from "./names.ts";

interface Traits {
  readonly health: number;
  /** Of 256: how often a hit interrupts it. */
  readonly flinch: number;
  /** What it comes apart into. */
  readonly remains: "COG" | "GRISTLE";
  /** What it may leave behind. */
  readonly drop?: keyof typeof PICKUP_TILES;
  /** Other tiles by which maps place it. */
  readonly variants: readonly number[];
  /** A boss cannot be frozen, shrunk or burst, and the fall of a full-sized one ends the episode. */
  readonly boss?: boolean;
  /** The rules do not know it for an enemy unless the script says so. */
  readonly declared?: boolean;
}

const ENEMIES: Readonly<Record<Exclude<keyof typeof CREATURES, "rigger">, Traits>> = {
  deckhand: {
    health: 30,
    flinch: 150,
    remains: "COG",
    drop: "magazine",
    variants: [1681, 1682, 1715, 1725, 1741, 1742, 1744],
  },
  bailiff: { health: 100, flinch: 70, remains: "COG", drop: "deckGun", variants: [2001, 2045] },
  skipjack: { health: 65, flinch: 110, remains: "GRISTLE", variants: [2121, 2150, 2160, 2165] },
  lanternjaw: { health: 140, flinch: 50, remains: "GRISTLE", variants: [1821] },
  foreman: { health: 280, flinch: 24, remains: "COG", drop: "harpoons", variants: [1921] },
  shellback: { health: 220, flinch: 30, remains: "GRISTLE", variants: [4611, 4670, 4690], declared: true },
  harbourmaster: { health: 2400, flinch: 3, remains: "COG", variants: [2631, 2710, 2760, 4740, 4741], boss: true },
};

/** Tiles that maps use for bystanders and statues. Ours shatter. */
const TANKS = [1294, 1312, 1317, 1321, 1323, 1325, 1334, 1395, 3450, 4864, 4866, 603, 753, 1324, 1336];

/** The ways to go that the odd weapons bring. */
function oddDeaths(name: string, NAME: string): string {
  return `ifaction ${NAME}_FROZEN {
    fall
    ifhitweapon {
      strength 0
      ifwasweapon CHILL break
      lotsofglass 30
      sound SOUND_GLASS
      addkills 1
      killit
    }
    ifcount THAW_TICS {
      getlastpal
      strength 10
      action ${NAME}_STAND
    } else ifp LOOKING ifpdistl 1000 pkick
    break
  }
  ifaction ${NAME}_SHRUNK {
    fall
    ifcount 280 action ${NAME}_STAND
    else ifcount SHRUNK_TICS sizeto 40 40
    else {
      sizeto 9 9
      ifcount 30 ifpdistl 900 pstomp
    }
    ifhitweapon ifdead state ${name}_burst
    break
  }
  ifaction ${NAME}_SWELLING {
    sizeto 70 60
    ifcount 30 {
      hitradius 2000 30 50 70 90
      state ${name}_burst
    }
    break
  }`;
}

function oddHits(name: string, NAME: string): string {
  return `ifwasweapon COMPACTOR_SHOT {
    sound SOUND_SHRINK
    action ${NAME}_SHRUNK
    move MARCH FLEE
    break
  }
  ifdead {
    ifwasweapon CHILL {
      strength 0
      spritepal ICE_PALETTE
      action ${NAME}_FROZEN
      move 0
      break
    }
    ifwasweapon INFLATOR_SHOT {
      sound SOUND_SWELL
      action ${NAME}_SWELLING
      move 0
      break
    }
    ifwasweapon BLAST state ${name}_burst
    ifwasweapon HARPOON state ${name}_burst
  }`;
}

function enemyScript(name: keyof typeof ENEMIES): string {
  const { health, flinch, remains, drop, variants, boss, declared } = ENEMIES[name], NAME = conName(name);
  const actor = declared ? "useractor 1" : "actor";
  const variantActors = variants.map((tile) =>
    `action ${NAME}_AS_${tile} ${CREATURES[name].tile - tile} 1 ${VIEWS}
${actor} ${tile} ${health} ${NAME}_AS_${tile} cactor ${NAME} action ${NAME}_STAND enda`
  );
  return `state ${name}_burst
  guts ${remains} 6
  debris SCRAP 3
  sound SOUND_${remains === "COG" ? "CRASH" : "SQUELCH"}
  addkills 1
  killit
ends

state ${name}_hit
  ${boss ? "" : oddHits(name, NAME)}
  ifdead {
    addkills 1
    cstat 0
    guts ${remains} 1
    ${drop ? `ifrnd 110 spawn ${PICKUP_TILES[drop]}` : ""}
    sound SOUND_${NAME}_DEATH
    action ${NAME}_DYING
    move 0
  } else ifrnd ${flinch} {
    soundonce SOUND_${NAME}_PAIN
    action ${NAME}_PAIN
    move STILL FACE GLIDE
  }
ends

${actor} ${NAME} ${health} ${NAME}_STAND
  ifaction ${NAME}_DEAD {
    fall
    ifhitweapon nullop
    ifrespawn ifcount RESPAWN_TICS {
      spawn FLASH
      cstat SOLID
      strength ${health}
      action ${NAME}_STAND
    }
    break
  }
  ifaction ${NAME}_DYING {
    fall
    ${boss ? "ifrnd 60 spawn EXPLOSION" : ""}
    ifactioncount ${DEATH_FRAMES - 1} {
      sound SOUND_THUD
      action ${NAME}_DEAD
      ${boss ? "ifspritepal 0 endofgame 60" : ""}
    }
    break
  }
  ${boss ? "" : oddDeaths(name, NAME)}
  ifsquished state ${name}_burst
  ifhitweapon state ${name}_hit
  else ifaction ${NAME}_PAIN {
    ifactioncount 1 action ${NAME}_STAND
  } else state ${name}_think
enda

${variantActors.join("\n")}`;
}

export function mortalScript(): string {
  return [
    ...(Object.keys(ENEMIES) as (keyof typeof ENEMIES)[]).map(enemyScript),
    ...TANKS.map((tile) => `actor ${tile} 20 state shatter_tank enda`),
  ].join("\n\n");
}
