/** Demos that were recorded here or brought in. Each holds the very bytes of a DOS file. */
import { complain } from "../notices.ts";
import { Store } from "./store.ts";

export interface KeptDemo {
  readonly name: string;
  /** Milliseconds since 1970. */
  readonly date: number;
  readonly bytes: Uint8Array;
}

const keyOf = ({ name, date }: KeptDemo): string => `${date}:${name}`;

export class DemoShelf {
  private readonly store = new Store<KeptDemo>("demos");
  /** What the browser would not store can still be watched and exported. */
  private readonly unstored = new Set<KeptDemo>();

  /** The newest first. */
  async list(): Promise<KeptDemo[]> {
    const stored = (await this.store.list().catch(() => [])).map(({ value }) => value);
    return [...stored, ...this.unstored].sort((one, other) => other.date - one.date);
  }

  /** Gives whether it was stored. */
  async add(name: string, bytes: Uint8Array): Promise<boolean> {
    const demo = { name, date: Date.now(), bytes };
    try {
      await this.store.put(keyOf(demo), demo, `${name} lasts for this visit only, unless you export it`);
      return true;
    } catch (error) {
      this.unstored.add(demo);
      complain(error);
      return false;
    }
  }

  async delete(demo: KeptDemo): Promise<void> {
    if (!this.unstored.delete(demo)) await this.store.delete(keyOf(demo), `${demo.name} was not deleted`);
  }
}
