/** Records in the browser's IndexedDB. docs/playing.md gives their formats, which later releases must go on reading. */
import { InputError } from "../../engine/formats/input_error.ts";
import { complain } from "../notices.ts";

/** The stores of each database. */
const DATABASES = { "nextsector": ["mounts", "saves", "demos"], "nextsector-editor": ["drafts"] } as const;
const DATABASE_VERSION = 1;
const RECORD_VERSION = 1;

export interface Stored<Value> {
  readonly key: string;
  readonly version: number;
  readonly value: Value;
}

/** Puts a failure of storage into words. `outcome` says what it means for the player. */
export function storageFailure(outcome: string, error: unknown): InputError {
  const { name, message } = error as Error;
  const reasons: Readonly<Record<string, string>> = {
    QuotaExceededError: "the browser's storage is full. Remove saves or data, or free some disk space",
    SecurityError: "the browser denies this page storage. Allow site data for it",
    VersionError: "a later release of Nextsector has stored its data here. Reload the page",
  };
  return new InputError(outcome, reasons[name] ?? `the browser's storage is not available (${message || name})`);
}

function openDatabase(store: string): Promise<IDBDatabase> {
  const [database, stores] = Object.entries<readonly string[]>(DATABASES).find(([, names]) => names.includes(store))!;
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(database, DATABASE_VERSION);
    request.onupgradeneeded = () =>
      stores.forEach((name) => request.result.createObjectStore(name, { keyPath: "key" }));
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class Store<Value> {
  constructor(private readonly name: typeof DATABASES[keyof typeof DATABASES][number]) {}

  /** Every record, or only the one with `key`. A record of a later release is left as it is. */
  async list(key?: string): Promise<Stored<Value>[]> {
    const failure = `No ${this.name} can be listed`;
    const all = await this.transact<Stored<Value>[]>("readonly", failure, (on) => on.getAll(key));
    const known = all.filter(({ version }) => version <= RECORD_VERSION);
    if (known.length < all.length) complain(`Some ${this.name} are of a later release, and are not shown`);
    return known;
  }

  /** Ends only once the record is on disk. If it fails, what was there before is still there. */
  async put(key: string, value: Value, outcomeOfFailure: string): Promise<void> {
    const record: Stored<Value> = { key, version: RECORD_VERSION, value };
    await this.transact("readwrite", outcomeOfFailure, (on) => on.put(record));
  }

  async delete(key: string, outcomeOfFailure: string): Promise<void> {
    await this.transact("readwrite", outcomeOfFailure, (on) => on.delete(key));
  }

  /** The database is open only for this long, so that it never holds up a later release in another tab. */
  private async transact<Result>(
    mode: IDBTransactionMode,
    outcomeOfFailure: string,
    ask: (store: IDBObjectStore) => IDBRequest<Result>,
  ): Promise<Result> {
    let database: IDBDatabase | undefined;
    try {
      database = await openDatabase(this.name);
      const transaction = database.transaction(this.name, mode, { durability: "strict" });
      const request = ask(transaction.objectStore(this.name));
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error ?? new Error("the write was interrupted"));
      });
      return request.result;
    } catch (error) {
      throw storageFailure(outcomeOfFailure, error);
    } finally {
      database?.close();
    }
  }
}

/** Asks the browser not to clear the storage when it is short of room. Some ask the player, so do it on their action. */
export function askToKeepStorage(): void {
  navigator.storage?.persist().catch(() => {});
}
