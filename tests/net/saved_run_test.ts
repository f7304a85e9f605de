import assert from "node:assert/strict";
import { EPISODE } from "../../content/levels/mod.ts";
import { createFiles } from "../../engine/formats/files.ts";
import { hashState, loadGame, readMap, writeMap } from "../../mod.ts";
import { parseRun } from "../../systems/runs/parse.ts";
import { SectorTag } from "../../systems/tags.ts";
import { cliTest } from "../cli/support.ts";
import { assertRefused, encode } from "../support/made_up_files.ts";
import { assertAgree, data, DUEL, join, offlineHash } from "./peers.ts";
import { Network } from "./simulated.ts";

/** The first two levels, but each ends eight seconds after it starts. */
const SHORT_LEVELS = EPISODE.slice(0, 2).map(({ file }) => {
  const map = readMap(data.files.read(file), file);
  map.sector.lotag[map.start.sector] = SectorTag.DelayedEndLevel;
  return [file, writeMap(map)] as const;
});
const short = loadGame(createFiles(SHORT_LEVELS));

/** Three levels of co-op, in which one joins late, one reconnects, one leaves, and one only watches the end. */
function playCampaign() {
  const network = new Network(), enter = (seed: number, options = {}) => join(network, options, seed, undefined, short);
  const host = enter(1, { rules: { level: 1 } }), guest = enter(2), leaver = enter(3);
  network.runTics(500);
  const late = enter(4);
  guest.line.cut();
  network.runTics(100);
  leaver.leave();
  network.runTics(400);
  const watcher = enter(0, { isSpectator: true });
  network.runTics(100);
  const peers = [host, guest, late, watcher];
  assertAgree(...peers);
  return peers;
}

Deno.test("whoever saves a match of several levels gets a run that ends on its hash", () => {
  for (const peer of playCampaign()) {
    const { levels, world } = peer.match!, text = peer.runText();
    assert.deepEqual(levels.map(({ level, carry }) => [level, carry]), [[1, false], [2, true], [3, true]]);
    assert.equal(offlineHash(text, undefined, short), hashState(world));
    assert.notEqual(offlineHash(text.replaceAll(',"carry":true', ""), undefined, short), hashState(world));
  }
});

Deno.test("rounds of deathmatch are saved, even while the scores stand", () => {
  const network = new Network(), peer = join(network, { rules: { ...DUEL, minutes: 1 } }, 1);
  network.runTics(2 * 1800 + 180 + 60);
  assert.deepEqual(peer.match!.levels.map(({ tics }) => tics), [1800, 1800]);
  assert.equal(offlineHash(peer.runText()), hashState(peer.match!.world));
});

Deno.test("a level that is cut from the one it carries from is refused", () => {
  assertRefused(() => parseRun(encode('{"map":"a","carry":true}\n{}'), "a", assert.fail), /no level before it/);
});

cliTest("replay plays a saved match to its hash, records it, and finds a changed move", async (folder) => {
  const [peer] = playCampaign(), text = peer.runText(), hash = hashState(peer.match!.world);
  folder.write({ "match.jsonl": text, "changed.jsonl": text.replace(/\[\[-?\d+,(.*\n)$/, "[[99,$1") });
  folder.write(Object.fromEntries(SHORT_LEVELS.map(([file, bytes]) => [`data/${file}`, bytes])));
  const replay = (words: string) => folder.cli(`replay ${words} --data ./data`);

  const { status, out } = await replay("./match.jsonl --record ./recorded.jsonl");
  assert.deepEqual([status, out.at(-1)], [0, `${EPISODE[2].file} ends on the state hash ${hash}, as saved`]);
  assert.equal(out.filter((line) => line.startsWith("level finished")).length, 2);
  const checked = await replay("./recorded.jsonl");
  assert.deepEqual([checked.status, checked.out.filter((line) => line.endsWith("all match")).length], [0, 3]);
  const changed = await replay("./changed.jsonl");
  assert.equal(changed.status, 1);
  assert.match(changed.out.at(-1)!, new RegExp(`not the ${hash} that was saved`));
});
