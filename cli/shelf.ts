/** Keeps what is slow to make in the user's cache folder, until the source that it follows from changes. */
import { createHash } from "node:crypto";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { readGrp, writeGrp } from "../engine/formats/grp.ts";
import { warn } from "./command.ts";
import { listFolder } from "./data.ts";
import { MANIFEST, projectPath } from "./installation.ts";

function cacheFolder(): string {
  const usual = Deno.build.os === "darwin" ? join(homedir(), "Library", "Caches") : join(homedir(), ".cache");
  return join(Deno.env.get("XDG_CACHE_HOME") || Deno.env.get("LOCALAPPDATA") || usual, "nextsector");
}

function fingerprint(sources: readonly string[]): string {
  const hash = createHash("sha256").update(Deno.readFileSync(MANIFEST));
  for (const source of sources) {
    const files = listFolder(projectPath(source), Infinity);
    for (const name of files.names()) hash.update(name).update(files.read(name));
  }
  return hash.digest("hex").slice(0, 16);
}

/** Each entry is a GRP of one file, so that a truncated one is noticed; names are therefore 12 characters at most. */
export class Shelf {
  private readonly version: string;
  private readonly folder: string;
  private isWritable = true;

  /** `sources` are folders of this project. */
  constructor(label: string, sources: readonly string[]) {
    this.version = fingerprint(sources);
    this.folder = join(cacheFolder(), label, this.version);
  }

  /** Gives undefined for an entry that is missing or damaged. */
  read(name: string): Uint8Array | undefined {
    try {
      return readGrp(Deno.readFileSync(this.pathOf(name)), name).read(name);
    } catch {
      return undefined;
    }
  }

  /** Gives `bytes` back. Renaming puts an entry in place whole, even with two programs at work. */
  keep(name: string, bytes: Uint8Array): Uint8Array {
    if (!this.isWritable) return bytes;
    try {
      Deno.mkdirSync(this.folder, { recursive: true });
      const draft = Deno.makeTempFileSync({ dir: this.folder });
      Deno.writeFileSync(draft, writeGrp([[name, bytes]]));
      Deno.renameSync(draft, this.pathOf(name));
      this.dropOtherVersions();
    } catch (error) {
      this.isWritable = false;
      warn(`${this.folder}: nothing can be cached here, so each start is slower (${(error as Error).message})`);
    }
    return bytes;
  }

  private pathOf(name: string): string {
    return join(this.folder, `${name}.grp`);
  }

  private dropOtherVersions(): void {
    const versions = dirname(this.folder);
    for (const { name } of [...Deno.readDirSync(versions)]) {
      if (name !== this.version) Deno.removeSync(join(versions, name), { recursive: true });
    }
  }
}
