/** Objects that live for one frame. A pool grows to the busiest frame so far, and then allocates nothing. */
export class Pool<Item> {
  readonly items: Item[] = [];
  /** How many are in use. Set it to 0 to take them all back. */
  count = 0;

  constructor(private readonly create: () => Item) {}

  /** The item holds whatever its last user left in it. */
  take(): Item {
    if (this.count === this.items.length) this.items.push(this.create());
    return this.items[this.count++];
  }
}
