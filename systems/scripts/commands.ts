/** What a script can do. con/host.ts gives the keyword for each. */
import { EventKind } from "../../components/events.ts";
import { NOMINAL_SECOND } from "../../components/game.ts";
import { WeaponRaise } from "../../components/player.ts";
import { defineState, scriptState } from "../../components/views.ts";
import type { ScriptCommands } from "../../con/host.ts";
import { recordRow } from "../../con/program.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { nearTag, TagSearch } from "../../engine/geometry/near_tag.ts";
import { int16, sign } from "../../engine/math/fixed.ts";
import { hitRadius } from "../combat/hitradius.ts";
import { addStrength } from "../combat/pending_damage.ts";
import { avenge } from "../combat/revenge.ts";
import { emit, playPrivateSound, playSound, playSoundOnce, showQuote, stopSound } from "../cues.ts";
import { throwGibs } from "../effects/gibs.ts";
import { shedGlass } from "../effects/glass.ts";
import { scatterPaper } from "../effects/paper.ts";
import { throwDebris } from "../effects/scrap.ts";
import { BODY_HEIGHT } from "../player/dimensions.ts";
import { startStomp } from "../player/stomp.ts";
import { recentreView } from "../player/view.ts";
import { jitter, randomAngle } from "../random.ts";
import { triggerRespawners } from "../sectors/channels.ts";
import { isOperatedFromOutside, operateSector } from "../sectors/operate.ts";
import { saturate16 } from "../spawn/create.ts";
import { spawn } from "../spawn/spawn.ts";
import { isAvatar, isInMap, playerOf, setSize } from "../sprites.ts";
import { SectorTag, SectorTagBit } from "../tags.ts";
import { AVENGED } from "../tile_groups.ts";
import { Tile } from "../tiles.ts";
import { dropWeapon } from "../weapons/dropping.ts";
import { startQuickKick } from "../weapons/foot.ts";
import { shoot } from "../weapons/shoot.ts";
import { fall } from "./falling.ts";
import { giveHealth, giveInventory } from "./gifts.ts";
import { seesPlayer } from "./senses.ts";
import { MoveFlag } from "./move_flags.ts";
import type { Run } from "./run.ts";

const DOOR_REACH = 768;

export const microphoneState = defineState(({ sprite }) => ({ sound: sprite.parameter }));

function setAction({ world, id }: Run, action: number): void {
  const script = scriptState(world);
  script.action[id] = action;
  script.actionCount[id] = script.frame[id] = 0;
}

function setMove({ world, id }: Run, move: number, flags: number): void {
  const script = scriptState(world);
  script.move[id] = move;
  script.moveFlags[id] = flags;
  script.count[id] = 0;
  if (flags & MoveFlag.RandomAngle) world.sprite.angle[id] = randomAngle(world);
}

/** One step a call, and no taller than the room allows. */
function growTowards({ world, id }: Run, repeatX: number, repeatY: number): void {
  const { sprite, body } = world;
  const now = sprite.repeatY[id];
  sprite.repeatX[id] += sign(repeatX - sprite.repeatX[id]);
  const fits = (now * (world.tiles.height[sprite.tile[id]] + 8)) << 2 < body.floorZ[id] - body.ceilingZ[id];
  if (fits || repeatY < now || (isAvatar(world, id) && now < BODY_HEIGHT)) sprite.repeatY[id] += sign(repeatY - now);
}

/** Opens the shut, unlocked door ahead, unless a switch works it. */
function openDoor({ world, id }: Run): void {
  const { sprite, sector, bySector } = world;
  if (sector.lotag[sprite.sector[id]] !== SectorTag.Plain) return;
  const z = sprite.z[id] - (32 << 8);
  const door =
    nearTag(world, sprite.x[id], sprite.y[id], z, sprite.sector[id], sprite.angle[id], DOOR_REACH, TagSearch.Lotag)
      .sector;
  if (door === NONE) return;
  const tag = sector.lotag[door];
  if (!isOperatedFromOutside(tag) || tag & (SectorTagBit.Locked | SectorTagBit.Open)) return;
  if ((tag & SectorTagBit.Kind) !== SectorTag.SwingingDoor && sector.floorZ[door] !== sector.ceilingZ[door]) return;
  for (let other = bySector.first[door]; other > NONE; other = bySector.next[other]) {
    if (sprite.tile[other] === Tile.Activator) return;
  }
  operateSector(world, door, id);
}

export const commands: ScriptCommands<Run> = {
  setAction,
  setMove,
  setAi(run, ai) {
    const { ais } = run.world.program;
    const row = recordRow(run.world.program, ai);
    scriptState(run.world).ai[run.id] = ai;
    setAction(run, ais.action[row]);
    setMove(run, ais.move[row], ais.moveFlags[row]);
  },
  setCount: ({ world, id }, count) => void (scriptState(world).count[id] = int16(count)),
  resetCount: ({ world, id }) => void (scriptState(world).count[id] = 0),
  resetActionCount: ({ world, id }) => void (scriptState(world).actionCount[id] = 0),
  setSleepTime: ({ world, id }, tics) => void (world.body.sleepTimer[id] = tics),

  setStrength: ({ world, id }, strength) => void (world.sprite.strength[id] = saturate16(strength)),
  addStrength: ({ world, id }, amount) => addStrength(world, id, amount),
  setTile: ({ world, id }, tile) => void (world.sprite.tile[id] = tile),
  setFlags: ({ world, id }, flags) => void (world.sprite.flags[id] = flags),
  addFlags: ({ world, id }, flags) => void (world.sprite.flags[id] |= flags),
  setClipDistance: ({ world, id }, distance) => void (world.sprite.clipDistance[id] = distance),
  setSize: ({ world, id }, repeatX, repeatY) => setSize(world, id, repeatX, repeatY),
  growTowards,
  setPalette({ world, id }, palette) {
    if (!isAvatar(world, id)) scriptState(world).savedPalette[id] = world.sprite.palette[id];
    world.sprite.palette[id] = palette;
  },
  restorePalette({ world, id }) {
    const { savedPalette } = scriptState(world);
    world.sprite.palette[id] = isAvatar(world, id) ? playerOf(world, id).colour : savedPalette[id];
    savedPalette[id] = 0;
  },

  fall,
  operate: openDoor,
  triggerRespawners({ world, id }) {
    if (AVENGED.has(world.sprite.tile[id])) avenge(world, id);
    else if (world.sprite.hitag[id] >= 0) triggerRespawners(world, world.sprite.hitag[id]);
  },
  shoot: ({ world, id }, tile) => shoot(world, id, tile),
  hitRadius: ({ world, id }, radius, weakest, weak, strong, strongest) =>
    hitRadius(world, id, radius, weakest, weak, strong, strongest),

  spawn({ world, id }, tile) {
    if (isInMap(world, id)) spawn(world, id, tile);
  },
  spawnDebris({ world, id }, tile, count) {
    if (isInMap(world, id)) throwDebris(world, id, tile, count);
  },
  spawnGuts: ({ world, id, player }, tile, count) => throwGibs(world, id, tile, count, player.id),
  spawnGlass: ({ world, id }, count) => shedGlass(world, id, count),
  spawnMoney: ({ world, id }, count) => scatterPaper(world, id, Tile.Money, count),
  spawnMail: ({ world, id }, count) => scatterPaper(world, id, Tile.Mail, count),
  spawnPaper: ({ world, id }, count) => scatterPaper(world, id, Tile.Paper, count),
  tossWeapon: ({ world, id }) => dropWeapon(world, playerOf(world, id)),

  playSound: ({ world, id }, sound) => playSound(world, sound, id),
  playSoundOnce: ({ world, id }, sound) => playSoundOnce(world, sound, id),
  playGlobalSound: ({ world, player }, sound) => playPrivateSound(world, sound, player, NONE),
  stopSound: ({ world }, sound) => stopSound(world, sound),
  playMicrophoneSound: ({ world, id }) => playSoundOnce(world, microphoneState(world).sound[id], id),
  showQuote: ({ world, player }, quote) => showQuote(world, player, quote),
  debug: ({ world, id }, value) => emit(world, EventKind.Debug, value, id),

  flashScreen({ player }, tics, red, green, blue) {
    player.flashTics = tics;
    player.flashRed = red & 255;
    player.flashGreen = green & 255;
    player.flashBlue = blue & 255;
  },
  addPlayerHealth: giveHealth,
  addInventory: giveInventory,
  addKills({ world, id, player }, count) {
    player.kills += count;
    world.body.homeSector[id] = NONE;
  },
  makePlayerKick({ world, id, rival }) {
    if (world.multiplayer || !isAvatar(world, id)) startQuickKick(rival);
  },
  makePlayerStomp(run) {
    const { world, id, player } = run;
    if (player.stomp !== 0 || world.sprite.repeatX[player.id] < 40 || !seesPlayer(run, 4 << 8, 16 << 8)) return;
    startStomp(player, id);
    if (player.weaponRaise === WeaponRaise.Ready) player.weaponRaise = WeaponRaise.Lowering;
  },
  makePlayerTip: ({ player }) => void (player.tip = NOMINAL_SECOND),
  joltPlayer({ world, player }) {
    player.glance = player.tilt = jitter(world, 128) >> 1;
    player.horizon += 64;
    recentreView(player);
  },
  endGame({ world, player }, delay) {
    player.exitTics = delay;
    player.exitSound = NONE;
    world.game.episodeFinished = true;
  },
};
