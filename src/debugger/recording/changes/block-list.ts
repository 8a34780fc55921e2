const BLOCK = 1024;

/** A long list in blocks, so that a splice moves the items of one block only. */
export class BlockList<Item> {
  length: number;
  private blocks: Item[][];

  constructor(items: readonly Item[]) {
    this.length = items.length;
    this.blocks = inBlocks(items);
  }

  /** Puts an item in the place of another, which it returns. */
  replace(index: number, item: Item): Item {
    const [block, offset] = this.locate(index);
    return (this.blocks[block] as Item[]).splice(offset, 1, item)[0] as Item;
  }

  /** Puts some items in the place of so many others, which it returns. */
  splice(from: number, count: number, items: readonly Item[]): Item[] {
    const [first, offset] = this.locate(from);
    const block = this.blocks[first] as Item[];
    this.length += items.length - count;
    const size = block.length + items.length - count;
    if (offset + count <= block.length && size > 0 && size < 2 * BLOCK)
      return block.splice(offset, count, ...items);
    const [last] = this.locate(from + count);
    const all = concatenated(this.blocks.slice(first, last + 1));
    const changed = concatenated([all.slice(0, offset), items, all.slice(offset + count)]);
    const blocks = this.blocks.toSpliced(first, last + 1 - first, ...inBlocks(changed));
    this.blocks = this.length > 0 ? blocks.filter(({ length }) => length > 0) : [[]];
    return all.slice(offset, offset + count);
  }

  toArray(): Item[] {
    return concatenated(this.blocks);
  }

  private locate(index: number): [block: number, offset: number] {
    const { blocks } = this;
    let block = 0;
    for (; block < blocks.length - 1 && index >= (blocks[block] as Item[]).length; block++)
      index -= (blocks[block] as Item[]).length;
    return [block, index];
  }
}

function inBlocks<Item>(items: readonly Item[]): Item[][] {
  return Array.from({ length: Math.ceil(items.length / BLOCK) || 1 }, (_, block) =>
    items.slice(block * BLOCK, (block + 1) * BLOCK),
  );
}

function concatenated<Item>(lists: readonly (readonly Item[])[]): Item[] {
  return ([] as Item[]).concat(...lists);
}
