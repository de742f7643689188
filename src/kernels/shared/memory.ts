import { resize } from "./host";

/** Memory seen as an array, with no length and no checks. */
@unmanaged
export class Items<Item> {
  [key: number]: Item;

  @inline
  @operator("[]")
  get(index: i32): Item {
    return load<Item>(this.addressOf(index));
  }

  @inline
  @operator("[]=")
  set(index: i32, value: Item): void {
    store<Item>(this.addressOf(index), value);
  }

  @inline
  addressOf(index: i32): usize {
    return changetype<usize>(this) + ((index as usize) << alignof<Item>());
  }

  /** The items from `index` on. */
  @inline
  from(index: i32): Items<Item> {
    return changetype<Items<Item>>(this.addressOf(index));
  }

  @inline
  copyTo(target: Items<Item>, length: i32): void {
    memory.copy(changetype<usize>(target), changetype<usize>(this), (length as usize) << alignof<Item>());
  }

  @inline
  clear(first: i32, end: i32): void {
    memory.fill(this.addressOf(first), 0, this.addressOf(end) - this.addressOf(first));
  }
}

/** A new instance of an unmanaged class, with every field 0. */
export function create<Struct>(): Struct {
  return changetype<Struct>(zeroed(offsetof<Struct>()));
}

/** A new array of zeros. */
export function createItems<Item>(length: i32): Items<Item> {
  return changetype<Items<Item>>(zeroed(((length + 1) as usize) << alignof<Item>()));
}

function zeroed(bytes: usize): usize {
  const pointer = resize(0, bytes as f64);
  memory.fill(pointer, 0, bytes);
  return pointer;
}

/** Up to this many bytes, an array grows in leaps, as a call to the host costs more than the memory. */
const SMALL_BYTES: f64 = 65_536;

/** An array that grows to the largest length asked of it. Growing keeps its contents, but may move `items`. */
@unmanaged
export class Growing<Item> {
  items: Items<Item>;
  capacity: i64;

  @inline
  reserve(length: i64): Items<Item> {
    if (length > this.capacity) {
      const isSmall = ((length << alignof<Item>()) as f64) < SMALL_BYTES;
      this.resizeTo(isSmall ? 4 * length + 64 : length + (length >> 2));
    }
    return this.items;
  }

  /** Gives back the memory beyond `length` items, if that is much. */
  trim(length: i64): void {
    if ((((this.capacity - length) << alignof<Item>()) as f64) > 16 * SMALL_BYTES) this.resizeTo(length);
  }

  resizeTo(length: i64): void {
    const bytes = (length << alignof<Item>()) as f64;
    this.items = changetype<Items<Item>>(resize(changetype<usize>(this.items), bytes));
    this.capacity = length;
  }
}
