/** The sectors that a query has reached, each once, in the order of reaching them. Emptying it costs nothing. */
export class SectorQueue {
  readonly sectors: Int16Array;
  /** Where each sector would be in `sectors`. A stale entry points past the end or at another sector. */
  private readonly places: Int16Array;
  length = 0;

  constructor(capacity: number) {
    this.sectors = new Int16Array(capacity);
    this.places = new Int16Array(capacity);
  }

  startAt(sector: number): void {
    this.sectors[0] = sector;
    this.places[sector] = 0;
    this.length = 1;
  }

  has(sector: number): boolean {
    const place = this.places[sector];
    return place < this.length && this.sectors[place] === sector;
  }

  add(sector: number): void {
    if (this.has(sector)) return;
    this.places[sector] = this.length;
    this.sectors[this.length++] = sector;
  }
}
