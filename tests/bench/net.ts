/** A rollback's time, a player's traffic, and the relay's load. */
import { cpuUsage } from "node:process";
import { listen } from "../../cli/relay_server.ts";
import { readRunFile } from "../../cli/run_file.ts";
import { loadGame, RoomClient } from "../../mod.ts";
import { BLOCK_FRAMES, FrameLog } from "../../systems/net/protocol/frame_log.ts";
import { Match } from "../../systems/net/peer/match.ts";
import { DEFAULT_RULES } from "../../systems/net/protocol/setup.ts";
import { Rollback } from "../../systems/net/peer/rollback.ts";
import type { Run } from "../../systems/runs/run.ts";
import { botFor, Network, restlessInputs, TIC_MS } from "../net/simulated.ts";
import { referenceFiles, referencePath } from "../support/gates.ts";
import { referenceData } from "../support/reference.ts";
import { bestTime, median } from "./timing.ts";

const DEPTH = 8;
/** Of a client's WebSocket message. */
const HEADER_BYTES = 6;
const LOGGED_BLOCKS = 18;
const ROOMS = 100;
const SECONDS = 8;

/** The players make the trace's moves, and one of them rolls back at every tic. Gives the median milliseconds. */
function timeRollbacks(trace: Run, seats: number) {
  const mode = trace.options.mode === "coop" ? "coop" : "deathmatch";
  const match = new Match(referenceData(), { ...DEFAULT_RULES, mode, seats, level: trace.map, fragLimit: 0 });
  const rollback = new Rollback(match), times: number[] = [];
  const movesAt = (tic: number) => {
    const { inputs } = trace.tics[tic];
    return match.world.players.map(({ number }) => ({ ...inputs[number % inputs.length], serial: tic }));
  };
  for (let tic = 1; tic < trace.tics.length; tic++) {
    rollback.advance(0, movesAt(tic)[0]);
    if (tic <= DEPTH) continue;
    rollback.settle({ number: match.frames, moves: movesAt(tic - DEPTH) }, 0);
    if (!match.isOver()) times.push(bestTime(2, () => rollback.rollBack(0)));
  }
  return median(times);
}

function measureTraffic() {
  const network = new Network();
  let bytes = 0;
  const { dial } = network.line((packet) => {
    bytes += packet.length + HEADER_BYTES;
    return packet;
  });
  network.every(TIC_MS, botFor(new RoomClient(loadGame(), dial, { room: "a", rules: {}, clock: network }), 1));
  network.runTics(60 * 30);
  console.log(`A player sends ${Math.round(bytes / 60)} bytes a second, with WebSocket's headers but not TCP's`);
}

/** Eight restless bots play co-op for ten minutes; then a newcomer's work is timed. */
function measureLog() {
  const data = loadGame(), log = new FrameLog(), match = new Match(data, DEFAULT_RULES);
  const bots = match.world.players.map(({ number }) => restlessInputs(number + 1));
  while (log.frames < LOGGED_BLOCKS * BLOCK_FRAMES) {
    const moves = match.world.players.map((player, seat) => ({ ...bots[seat](player), serial: 0 }));
    log.append({ number: log.frames, moves });
    match.play(moves);
  }
  const time = bestTime(2, () => {
    for (const late = new Match(data, DEFAULT_RULES); late.frames < log.frames;) late.play(log.movesAt(late.frames));
  });
  const perHour = (amount: number) => (amount * 3600 * 30 / log.frames).toFixed(1);
  console.log(`An hour of 8 players: ${perHour(log.bytes / 1e6)} MB of log, ${perHour(time / 1000)} s to catch up`);
}

async function loadRelay() {
  await using server = listen(new Map(), { port: 0 });
  const script = import.meta.resolve("./net_load.ts");
  const child = new Deno.Command(Deno.execPath(), {
    args: ["run", "--allow-net=127.0.0.1", script, server.address, `${ROOMS}`, `${SECONDS}`],
    env: { NO_COLOR: "1" },
    stdout: "piped",
  }).spawn();
  const lines = child.stdout.pipeThrough(new TextDecoderStream()).getReader();
  await lines.read();
  const before = cpuUsage(), start = performance.now(), rate = Number((await lines.read()).value);
  const { user, system } = cpuUsage(before), share = (user + system) / 1000 / (performance.now() - start);
  await child.status;
  console.log(
    `${ROOMS} rooms of 4 take ${Math.round(share * 100)}% of a core; the slowest gets ${
      rate.toFixed(1)
    } frames a second`,
  );
}

export async function run() {
  console.log(`Rollback of ${DEPTH} tics, ms   players      time    with 8`);
  for (const name of referenceFiles("traces").filter((name) => name.startsWith("multi-"))) {
    const trace = readRunFile(referencePath("traces", name), () => {}), { players } = trace.options;
    const times = [players, 8].map((seats) => timeRollbacks(trace, seats).toFixed(2).padStart(9));
    console.log(name.split(".")[0].padEnd(31), `${players}`, ...times);
  }
  measureTraffic();
  measureLog();
  await loadRelay();
}
