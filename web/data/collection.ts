/** The data that the player has added, in mount order, and the game that it makes. */
import { type Files, reportingErrors } from "../../engine/formats/files.ts";
import { InputError } from "../../engine/formats/input_error.ts";
import { complain, showProgress } from "../notices.ts";
import { Store } from "../storage/store.ts";
import { Depot } from "./depot.ts";
import { Library } from "./library.ts";
import { mountParcel, type Parcel, recognise } from "./parcels.ts";

interface MountRecord extends Parcel {
  /** A higher one lies over a lower one. */
  readonly order: number;
  readonly description: string;
}

export interface Mount {
  record: MountRecord;
  /** Absent if they can no longer be read. */
  readonly files: Files | undefined;
  /** False if the browser would not store it, so that it lasts for this visit only. */
  isKept: boolean;
}

const filesOf = (mounts: readonly Mount[]): Files[] => mounts.flatMap(({ files }) => files ?? []);

export class Collection {
  /** The last wins. */
  mounts: readonly Mount[] = [];
  library!: Library;
  /** Why the mounts make no game, if they do not. The library is then the host's alone. */
  fault: string | undefined;

  private constructor(readonly depot: Depot, private readonly store: Store<MountRecord>) {}

  static async open(): Promise<Collection> {
    const store = new Store<MountRecord>("mounts");
    // A browser that stores nothing says so when there is something to store.
    const [depot, records] = await Promise.all([Depot.open(), store.list().catch(() => [])]);
    const collection = new Collection(depot, store);
    await collection.use(records.map(({ value: record }) => ({
      record,
      files: reportingErrors(complain, () => mountParcel(record)),
      isKept: true,
    })));
    return collection;
  }

  /** Mounts all that can be recognised, unless the game would not load with them. One of the same name is replaced. */
  async add(parcels: readonly Parcel[]): Promise<Mount[]> {
    const top = Math.max(0, ...this.mounts.map(({ record }) => record.order));
    const added = parcels.flatMap((parcel, index) =>
      reportingErrors(complain, (): Mount => {
        const files = mountParcel(parcel), description = recognise(parcel, files);
        const order = this.mounts.find(({ record }) => record.name === parcel.name)?.record.order ?? top + index + 1;
        return { record: { ...parcel, order, description }, files, isKept: false };
      }) ?? []
    );
    if (added.length === 0) return [];
    const others = this.mounts.filter((mount) => !added.some(({ record }) => record.name === mount.record.name));
    await this.use([...others, ...added], { mustLoad: this.fault === undefined });
    for (const mount of added) await this.keep(mount);
    return added;
  }

  async remove(mount: Mount): Promise<void> {
    await this.store.delete(mount.record.name, `${mount.record.name} was not removed`).catch((error) => {
      if (mount.isKept) throw error;
    });
    await this.use(this.mounts.filter((other) => other !== mount));
  }

  /** Moves a mount under the one before it. Only its own record changes, so that one write is enough. */
  async lower(mount: Mount): Promise<void> {
    const below = this.mounts[this.mounts.indexOf(mount) - 1], { order } = below.record;
    const next = this.mounts[this.mounts.indexOf(below) - 1]?.record.order ?? order - 1;
    mount.record = { ...mount.record, order: (order + next) / 2 };
    await this.use(this.mounts);
    await this.keep(mount);
  }

  private async keep(mount: Mount): Promise<void> {
    const { name } = mount.record;
    showProgress(`Storing ${name}`);
    await this.store.put(name, mount.record, `${name} is in use for this visit only`)
      .then(() => mount.isKept = true, complain);
  }

  private async use(mounts: readonly Mount[], { mustLoad } = { mustLoad: false }): Promise<void> {
    const sorted = mounts.toSorted((one, other) => one.record.order - other.record.order);
    const open = (added: Files[]): Promise<Library> => Library.open(this.depot, added, complain, showProgress);
    try {
      this.library = await open(filesOf(sorted));
      this.fault = undefined;
    } catch (error) {
      if (!(error instanceof InputError) || sorted.length === 0) throw error;
      if (mustLoad) throw new InputError("Nothing was added", error.message);
      this.library = await open([]);
      complain(this.fault = `Your data is not in use, since it does not load. ${error.message}`);
    }
    this.mounts = sorted;
  }
}
