/** What scripts ask of the game. con/keywords.ts says which keyword calls which function. */

/** How a script ended. */
export const Outcome = {
  /** It reached `enda` or a `break`. */
  Finished: 0,
  /** It was cut short, and the actor lives on: a refused pickup, a restart, or a runaway script. */
  Stopped: 1,
  /** It ran `killit`: the caller deletes the actor. */
  Killed: 2,
} as const;

export type Outcome = typeof Outcome[keyof typeof Outcome];

/** One actor's code for one tic. `Run` is the host's own record of who is running; scripts only pass it on. */
export type Script<Run> = (run: Run) => Outcome;

/**
 * Arguments come as the script wrote them, as 32-bit integers. The compiler has checked that tiles, sounds, quotes,
 * weapons and counts are in range, but a sound or quote may be undefined. `action`, `move` and `ai` arguments are
 * references: see `recordRow`. The functions are called without `this`.
 */
export interface ScriptConditions<Run> {
  /** ifrnd */ chance(run: Run, outOf256: number): boolean;
  /** ifcansee */ canSee(run: Run): boolean;
  /** ifcanseetarget */ canSeeTarget(run: Run): boolean;
  /** ifcanshoottarget */ canShootTarget(run: Run): boolean;
  /** ifpdistl */ isPlayerNearer(run: Run, distance: number): boolean;
  /** ifpdistg */ isPlayerFarther(run: Run, distance: number): boolean;
  /** ifhitweapon */ takesHit(run: Run): boolean;
  /** ifwasweapon */ wasHitBy(run: Run, tile: number): boolean;
  /** ifspawnedby */ wasSpawnedBy(run: Run, tile: number): boolean;
  /** ifsquished */ isSquished(run: Run): boolean;
  /** ifdead */ isDead(run: Run): boolean;
  /** ifstrength */ isStrengthAtMost(run: Run, strength: number): boolean;
  /** ifai */ hasAi(run: Run, ai: number): boolean;
  /** ifaction */ hasAction(run: Run, action: number): boolean;
  /** ifmove */ hasMove(run: Run, move: number): boolean;
  /** ifactioncount */ isActionCountAtLeast(run: Run, count: number): boolean;
  /** ifcount */ isCountAtLeast(run: Run, count: number): boolean;
  /** ifactor */ hasTile(run: Run, tile: number): boolean;
  /** ifspritepal */ hasPalette(run: Run, palette: number): boolean;
  /** ifactornotstayput */ isFreeToRoam(run: Run): boolean;
  /** ifnotmoving */ isBlocked(run: Run): boolean;
  /** ifawayfromwall */ isAwayFromWall(run: Run): boolean;
  /** ifbulletnear */ isBulletNear(run: Run): boolean;
  /** ifonwater */ isOnWater(run: Run): boolean;
  /** ifinwater */ isInWater(run: Run): boolean;
  /** ifoutside */ isOutside(run: Run): boolean;
  /** ifinspace */ isInSpace(run: Run): boolean;
  /** ifinouterspace */ isInOuterSpace(run: Run): boolean;
  /** ifgapzl */ isGapLess(run: Run, height: number): boolean;
  /** iffloordistl */ isFloorWithin(run: Run, height: number): boolean;
  /** ifceilingdistl */ isCeilingWithin(run: Run, height: number): boolean;
  /** ifp */ isPlayerInState(run: Run, anyOfFlags: number): boolean;
  /** ifphealthl */ isPlayerHealthLess(run: Run, health: number): boolean;
  /** ifpinventory */ playerInventoryDiffers(run: Run, item: number, amount: number): boolean;
  /** ifangdiffl */ isAngleToPlayerWithin(run: Run, angle: number): boolean;
  /** ifhitspace */ isPlayerPressingUse(run: Run): boolean;
  /** ifgotweaponce */ gotWeaponOnce(run: Run, remember: number): boolean;
  /** ifmultiplayer */ isMultiplayer(run: Run): boolean;
  /** ifrespawn */ respawns(run: Run): boolean;
  /** ifnosounds */ isSilent(run: Run): boolean;
}

export interface ScriptCommands<Run> {
  /** action */ setAction(run: Run, action: number): void;
  /** move */ setMove(run: Run, move: number, flags: number): void;
  /** ai */ setAi(run: Run, ai: number): void;
  /** count */ setCount(run: Run, count: number): void;
  /** resetcount */ resetCount(run: Run): void;
  /** resetactioncount */ resetActionCount(run: Run): void;
  /** strength */ setStrength(run: Run, strength: number): void;
  /** addstrength */ addStrength(run: Run, amount: number): void;
  /** cactor */ setTile(run: Run, tile: number): void;
  /** cstat */ setFlags(run: Run, flags: number): void;
  /** cstator */ addFlags(run: Run, flags: number): void;
  /** clipdist */ setClipDistance(run: Run, distance: number): void;
  /** spritepal */ setPalette(run: Run, palette: number): void;
  /** getlastpal */ restorePalette(run: Run): void;
  /** sizeat */ setSize(run: Run, repeatX: number, repeatY: number): void;
  /** sizeto */ growTowards(run: Run, repeatX: number, repeatY: number): void;
  /** sleeptime */ setSleepTime(run: Run, tics: number): void;
  /** fall */ fall(run: Run): void;
  /** operate */ operate(run: Run): void;
  /** respawnhitag */ triggerRespawners(run: Run): void;
  /** shoot */ shoot(run: Run, tile: number): void;
  /** spawn */ spawn(run: Run, tile: number): void;
  /** hitradius */ hitRadius(
    run: Run,
    radius: number,
    weakest: number,
    weak: number,
    strong: number,
    strongest: number,
  ): void;
  /** debris */ spawnDebris(run: Run, tile: number, count: number): void;
  /** guts */ spawnGuts(run: Run, tile: number, count: number): void;
  /** lotsofglass */ spawnGlass(run: Run, count: number): void;
  /** money */ spawnMoney(run: Run, count: number): void;
  /** mail */ spawnMail(run: Run, count: number): void;
  /** paper */ spawnPaper(run: Run, count: number): void;
  /** tossweapon */ tossWeapon(run: Run): void;
  /** sound */ playSound(run: Run, sound: number): void;
  /** soundonce */ playSoundOnce(run: Run, sound: number): void;
  /** globalsound */ playGlobalSound(run: Run, sound: number): void;
  /** stopsound */ stopSound(run: Run, sound: number): void;
  /** mikesnd */ playMicrophoneSound(run: Run): void;
  /** quote */ showQuote(run: Run, quote: number): void;
  /** palfrom */ flashScreen(run: Run, tics: number, red: number, green: number, blue: number): void;
  /** addphealth */ addPlayerHealth(run: Run, amount: number): void;
  /** addinventory */ addInventory(run: Run, item: number, amount: number): void;
  /** addkills */ addKills(run: Run, count: number): void;
  /** pkick */ makePlayerKick(run: Run): void;
  /** pstomp */ makePlayerStomp(run: Run): void;
  /** tip */ makePlayerTip(run: Run): void;
  /** wackplayer */ joltPlayer(run: Run): void;
  /** endofgame */ endGame(run: Run, delay: number): void;
  /** debug */ debug(run: Run, value: number): void;
}

/** Each gives true if the script goes on, and false to end it at once as `Outcome.Stopped`. */
export interface ScriptAttempts<Run> {
  /** addammo */ addAmmo(run: Run, weapon: number, amount: number): boolean;
  /** addweapon */ addWeapon(run: Run, weapon: number, amount: number): boolean;
  /** resetplayer */ resetPlayer(run: Run): boolean;
}

/**
 * Three conditions touch the sleep timer only after the branch that they chose has run, even if that branch ended the
 * script. So they override a `sleeptime` inside it.
 */
export interface ScriptSequels<Run> {
  /** After ifpdistl or ifpdistg, whatever the answer was. */
  afterDistanceTest(run: Run): void;
  /** After ifcanseetarget, if the answer was yes. */
  afterSeeingTarget(run: Run): void;
}

export interface ScriptHost<Run>
  extends ScriptConditions<Run>, ScriptCommands<Run>, ScriptAttempts<Run>, ScriptSequels<Run> {
  /** A script recursed or worked past its limit and is being stopped. The message names it; report it once. */
  reportRunaway(run: Run, message: string): void;
}
