import { dirname, join } from "node:path";
import { main } from "../../cli/main.ts";
import { writeMap } from "../../engine/formats/map.ts";
import { Tile } from "../../systems/tiles.ts";
import { hasPermissions } from "../support/gates.ts";
import { encode, sampleArt, sampleLookup, samplePalette, twoRoomMap } from "../support/made_up_files.ts";

/** The least that a level can be played with. */
export const SMALL_GAME = {
  "data/GAME.CON": `actor ${Tile.Player} 100 enda`,
  "data/TILES000.ART": sampleArt(),
  "data/PALETTE.DAT": samplePalette(),
  "data/LOOKUP.DAT": sampleLookup(),
  "data/rooms.map": writeMap(twoRoomMap()),
};

/** A temporary folder, in which "./" at the start of a path or after a colon stands for that folder. */
class Folder {
  readonly root = Deno.makeTempDirSync();

  write(files: Record<string, string | Uint8Array>) {
    for (const [name, content] of Object.entries(files)) {
      Deno.mkdirSync(dirname(join(this.root, name)), { recursive: true });
      Deno.writeFileSync(join(this.root, name), typeof content === "string" ? encode(content) : content);
    }
  }

  expand = (word: string) => word.replace(/(?<=^|:)\.\//, `${this.root}/`);
  read = (name: string) => Deno.readFileSync(join(this.root, name));
  text = (name: string) => new TextDecoder().decode(this.read(name));

  /** Runs a command line in this process, and gives its status and what it printed. */
  async cli(line: string) {
    const { log, error } = console, out: string[] = [], errors: string[] = [];
    const into = (lines: string[]) => (text: string) => void lines.push(...text.replaceAll(this.root, ".").split("\n"));
    Object.assign(console, { log: into(out), error: into(errors) });
    try {
      const args = line.split(" ").map((word) => this.expand(word));
      // Whether progress is shown depends on the machine's speed and its cache.
      return { status: await main(args), out, errors: errors.filter((line) => !line.endsWith("...")) };
    } finally {
      Object.assign(console, { log, error });
    }
  }
}

export function cliTest(name: string, test: (folder: Folder) => unknown, ignore = false) {
  Deno.test(name, { ignore: ignore || !hasPermissions }, async () => {
    const folder = new Folder();
    try {
      await test(folder);
    } finally {
      Deno.removeSync(folder.root, { recursive: true });
    }
  });
}
