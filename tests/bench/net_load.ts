/** The relay's load, as a process of its own: rooms of four that send as players do and simulate nothing. */
import { NO_INPUT } from "../../components/input.ts";
import { dialRelay } from "../../engine/net/socket.ts";
import { writeMove } from "../../systems/net/protocol/packets.ts";
import { HASH_INTERVAL, PROTOCOL_VERSION } from "../../systems/net/protocol/requests.ts";
import { DEFAULT_RULES } from "../../systems/net/protocol/setup.ts";

const WARM_UP_MS = 3000;
const [address, rooms, seconds] = [Deno.args[0], Number(Deno.args[1]), Number(Deno.args[2])];
const sleep = (delay: number) => new Promise((resolve) => setTimeout(resolve, delay));

const players = Array.from({ length: rooms * 4 }, (_, index) => {
  const player = { frames: 0, serial: 0 };
  // Each answers a frame with a move, which keeps a player's pace.
  const link = dialRelay(address)({
    receive(packet) {
      if (typeof packet === "string") return;
      link.send(writeMove({ ...NO_INPUT, serial: player.serial++ }));
      if (++player.frames % HASH_INTERVAL === 0) link.send(JSON.stringify({ type: "hash", frames: 0, hash: 0 }));
    },
    closed() {},
  });
  const place = { room: `${index >> 2}`, name: "", key: "", match: "", frames: 0 };
  link.send(
    JSON.stringify({
      type: "join",
      version: PROTOCOL_VERSION,
      ...place,
      setup: { rules: DEFAULT_RULES, manifest: [] },
    }),
  );
  return player;
});

await sleep(WARM_UP_MS);
console.log("started");
const start = performance.now();
for (const player of players) player.frames = 0;
await sleep(seconds * 1000);
console.log(Math.min(...players.map(({ frames }) => frames)) * 1000 / (performance.now() - start));
Deno.exit();
