import { create, Growing, Items } from "../shared/memory";
import { Meter } from "../shared/meter";
import { STEP_WORK } from "./cost";

export enum Role {
  Inner,
  Source,
  Sink,
}

const NO_ARC = -1;

/** A maximum flow between sets of nodes that may grow. Arc `a ^ 1` is the reverse of arc `a`. */
@unmanaged
export class Flow {
  value: i32;
  meter: Meter;

  nodes: i32;
  firstArc: Items<i32>;
  roles: Items<Role>;
  /** The number of the latest search that reached each node, and the arc by which it did. */
  reachedIn: Items<i32>;
  reachedBy: Items<i32>;
  search: i32;
  /** The sources, and then the other nodes that the latest search reached. */
  queue: Items<i32>;
  sources: i32;

  arcs: i32;
  heads: Items<i32>;
  nextArc: Items<i32>;
  capacities: Items<i32>;
  residuals: Items<i32>;
  memory: Growing<i32>;

  static create(meter: Meter): Flow {
    const flow = create<Flow>();
    flow.meter = meter;
    flow.memory = create<Growing<i32>>();
    return flow;
  }

  /** Begins a network of these nodes, with room for so many pairs of arcs. */
  begin(nodes: i32, pairs: i32): void {
    const memory = this.memory.reserve(5 * (nodes as i64) + 8 * (pairs as i64));
    this.firstArc = memory;
    this.roles = changetype<Items<Role>>(memory.from(nodes));
    this.reachedIn = memory.from(2 * nodes);
    this.reachedBy = memory.from(3 * nodes);
    this.queue = memory.from(4 * nodes);
    this.heads = memory.from(5 * nodes);
    this.nextArc = this.heads.from(2 * pairs);
    this.capacities = this.heads.from(4 * pairs);
    this.residuals = this.heads.from(6 * pairs);
    this.nodes = nodes;
    this.arcs = 0;
    this.search = 0;
    for (let node = 0; node < nodes; node++) {
      this.firstArc[node] = NO_ARC;
      this.reachedIn[node] = 0;
    }
  }

  @inline
  connect(from: i32, to: i32, forward: i32, backward: i32): void {
    this.addArc(from, to, forward);
    this.addArc(to, from, backward);
  }

  /** No flow, and no sources or sinks. */
  reset(): void {
    this.value = 0;
    this.sources = 0;
    for (let node = 0; node < this.nodes; node++) this.roles[node] = Role.Inner;
    for (let arc = 0; arc < this.arcs; arc++) this.residuals[arc] = this.capacities[arc];
  }

  @inline
  assign(node: i32, role: Role): void {
    this.roles[node] = role;
    if (role === Role.Source) this.queue[this.sources++] = node;
  }

  /** Augments until the flow is greatest, or else is above `limit`. Tells which. */
  maximize(limit: i32): bool {
    while (this.value <= limit) if (!this.augment()) return true;
    return false;
  }

  /** After `maximize`: whether a node is on the sources' side of the least cut that is nearest to them. */
  @inline
  isReached(node: i32): bool {
    return this.reachedIn[node] === this.search;
  }

  /** One breadth-first search, which sends what it can along its tree to each sink that it meets. */
  augment(): bool {
    const queue = this.queue;
    const reachedIn = this.reachedIn;
    const search = ++this.search;
    const before = this.value;
    let end = this.sources;
    for (let i = 0; i < end; i++) reachedIn[queue[i]] = search;
    for (let i = 0; i < end; i++) {
      for (let arc = this.firstArc[queue[i]]; arc !== NO_ARC; arc = this.nextArc[arc]) {
        const node = this.heads[arc];
        if (reachedIn[node] === search || this.residuals[arc] === 0) continue;
        this.reachedBy[node] = arc;
        if (this.roles[node] === Role.Sink) {
          this.sendTo(node);
        } else {
          reachedIn[node] = search;
          queue[end++] = node;
        }
      }
    }
    this.meter.charge(STEP_WORK * end);
    return this.value > before;
  }

  sendTo(sink: i32): void {
    let amount = i32.MAX_VALUE;
    for (let node = sink; this.roles[node] !== Role.Source; node = this.heads[this.reachedBy[node] ^ 1]) {
      amount = min(amount, this.residuals[this.reachedBy[node]]);
      if (amount === 0) return;
    }
    for (let node = sink; this.roles[node] !== Role.Source; node = this.heads[this.reachedBy[node] ^ 1]) {
      this.residuals[this.reachedBy[node]] -= amount;
      this.residuals[this.reachedBy[node] ^ 1] += amount;
    }
    this.value += amount;
  }

  @inline
  addArc(from: i32, to: i32, capacity: i32): void {
    const arc = this.arcs++;
    this.heads[arc] = to;
    this.capacities[arc] = capacity;
    this.nextArc[arc] = this.firstArc[from];
    this.firstArc[from] = arc;
  }
}
