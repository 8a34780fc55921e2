/** A pool keeps no more than this unused for the sake of pointers. */
const MAX_HELD = { items: 10_000, bytes: 8_000_000 };

/** Memory that waits to be used again. While a pointer leads into it, it is left alone, so that this pointer is found out. */
export class Pool<Item> {
  private readonly idle: Item[] = [];
  /** Those that something pointed at when it was their turn. */
  private readonly held: Item[] = [];
  private readonly capacity: number;

  /** @param rest How many must have come after an item, before it is its turn. */
  constructor(
    itemSize: number,
    private readonly rest = 0,
  ) {
    this.capacity = Math.min(MAX_HELD.items, Math.ceil(MAX_HELD.bytes / itemSize));
  }

  put(item: Item): void {
    this.idle.push(item);
  }

  take(isPointedAt: (item: Item) => boolean): Item | undefined {
    const { idle, held } = this;
    while (idle.length > this.rest) {
      const item = (this.rest > 0 ? idle.shift() : idle.pop()) as Item;
      if (!isPointedAt(item)) return item;
      held.push(item);
    }
    const item = held.shift();
    if (item === undefined || held.length >= this.capacity || !isPointedAt(item)) return item;
    held.push(item);
    return undefined;
  }
}
