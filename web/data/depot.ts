/** The files on the page's host. Each is listed from the start, and can be read once it has been fetched. */
import { createFiles, type Files, normalName } from "../../engine/formats/files.ts";
import { InputError } from "../../engine/formats/input_error.ts";
import { type Catalogue, CATALOGUE_PATH, type CatalogueEntry } from "../protocol.ts";
import { bytesOf, counted } from "./streams.ts";

const NO_ANSWER = "the server does not answer; check the connection, or start `deno task play` again";
/** Browsers refuse a page that has too many requests open. */
const DOWNLOADS_AT_ONCE = 6;

async function request(path: string, name: string, cache: RequestCache = "default"): Promise<Response> {
  const response = await fetch(path, { cache }).catch(() => {
    throw new InputError(name, NO_ANSWER);
  });
  if (response.ok) return response;
  const isExplained = response.status === 500 && response.headers.get("content-type")?.startsWith("text/plain");
  throw new InputError(name, isExplained ? await response.text() : `the server answers ${response.status}; reload`);
}

export class Depot {
  readonly builtIn: Files;
  readonly mounted: Files;
  /** By name. A mounted file hides a built-in one. */
  private readonly entries: ReadonlyMap<string, CatalogueEntry>;
  /** A file that could not be had keeps the reason, for whoever reads it. */
  private readonly fetched = new Map<CatalogueEntry, Uint8Array | InputError>();

  static async open(): Promise<Depot> {
    return new Depot(await (await request(CATALOGUE_PATH, "the list of files", "no-cache")).json());
  }

  private constructor(private readonly catalogue: Catalogue) {
    const list = (entries: readonly CatalogueEntry[]): Files =>
      createFiles(entries.map((entry) => [entry.name, () => this.read(entry)]));
    this.builtIn = list(catalogue.builtIn);
    this.mounted = list(catalogue.mounted);
    this.entries = new Map([...catalogue.builtIn, ...catalogue.mounted].map((entry) => [entry.name, entry]));
  }

  get neededAtOnce(): string[] {
    return [...this.entries.values()].filter((entry) => entry.isNeededAtOnce).map(({ name }) => name);
  }

  /** Gets those of the files that it lists and does not yet hold. A failure shows when the file is read. */
  async fetch(names: readonly string[], onShare?: (share: number) => void): Promise<void> {
    const queue = [...new Set(names.flatMap((name) => this.entries.get(normalName(name)) ?? []))]
      .filter((entry) => !(this.fetched.get(entry) instanceof Uint8Array));
    let expected = 0, received = 0;
    const download = async (entry: CatalogueEntry): Promise<Uint8Array> => {
      const { headers, body } = await request(entry.path, entry.name);
      expected += Number(headers.get("content-length"));
      const stream = counted(body!, (count) => onShare?.((received += count) / Math.max(expected, received)));
      return bytesOf(this.catalogue.isGzipped ? stream.pipeThrough(new DecompressionStream("gzip")) : stream);
    };
    await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, async () => {
      for (let entry = queue.shift(); entry; entry = queue.shift()) {
        const explain = (error: unknown): InputError =>
          error instanceof InputError ? error : new InputError(entry!.name, "the download broke off; reload");
        this.fetched.set(entry, await download(entry).catch(explain));
      }
    }));
  }

  private read(entry: CatalogueEntry): Uint8Array {
    const content = this.fetched.get(entry) ?? new InputError(entry.name, "it has not been fetched");
    if (content instanceof InputError) throw content;
    return content;
  }
}
