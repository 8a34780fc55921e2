package boardglass.runtime;

import java.util.*;

/** A long list in blocks, so that an insertion or a removal moves the items of one block only. */
final class BlockList<Item> extends AbstractList<Item> implements RandomAccess {
    private static final int BLOCK = 1024;

    private final List<List<Item>> blocks = new ArrayList<>();
    /** The index at which each block begins, and then the size. */
    private int[] starts = new int[16];
    private int latest;

    private BlockList(List<Item> items) {
        blocks.add(new ArrayList<>());
        for (Item item : items) add(item);
    }

    static <Item> List<Item> of(List<Item> items) {
        return items instanceof BlockList ? items : new BlockList<>(items);
    }

    @Override public int size() {
        return starts[blocks.size()];
    }

    @Override public Item get(int index) {
        int block = blockOf(index);
        return blocks.get(block).get(index - starts[block]);
    }

    @Override public Item set(int index, Item item) {
        int block = blockOf(index);
        return blocks.get(block).set(index - starts[block], item);
    }

    @Override public void add(int index, Item item) {
        int block = blockOf(index), count = blocks.size();
        List<Item> items = blocks.get(block);
        items.add(index - starts[block], item);
        for (int i = block + 1; i <= count; i++) starts[i]++;
        if (items.size() < 2 * BLOCK) return;
        blocks.set(block, new ArrayList<>(items.subList(0, BLOCK)));
        blocks.add(block + 1, new ArrayList<>(items.subList(BLOCK, 2 * BLOCK)));
        if (count + 2 > starts.length) starts = Arrays.copyOf(starts, 2 * starts.length);
        System.arraycopy(starts, block + 1, starts, block + 2, count - block);
        starts[block + 1] = starts[block] + BLOCK;
    }

    @Override public Item remove(int index) {
        int block = blockOf(index), count = blocks.size();
        Item item = blocks.get(block).remove(index - starts[block]);
        for (int i = block + 1; i <= count; i++) starts[i]--;
        if (count > 1 && blocks.get(block).isEmpty()) {
            blocks.remove(block);
            System.arraycopy(starts, block + 1, starts, block, count - block);
            latest = 0;
        }
        return item;
    }

    private int blockOf(int index) {
        if (starts[latest] <= index && index < starts[latest + 1]) return latest;
        int found = Arrays.binarySearch(starts, 0, blocks.size(), index);
        return latest = found >= 0 ? found : -found - 2;
    }
}
