// The search for an order, as src/walk/ranked/order.ts calls it.

import { create, createItems, Growing, Items } from "../shared/memory";
import { Meter } from "../shared/meter";
import { Beam, SCORES } from "./beam";
import { PlaneGraph } from "./front";
import { SLOTS } from "./terms";

export function createBeam(
  size: i32,
  drawn: i32,
  firstDart: usize,
  headOf: usize,
  reverseOf: usize,
  terminalsAt: usize,
  states: usize,
  workPerState: usize,
  workPerPattern: f64,
): usize {
  const beam = create<Beam>();
  beam.plane = create<PlaneGraph>();
  beam.plane.junctions = drawn;
  beam.plane.firstDart = changetype<Items<i32>>(firstDart);
  beam.plane.headOf = changetype<Items<i32>>(headOf);
  beam.plane.reverseOf = changetype<Items<i32>>(reverseOf);
  beam.plane.terminalsAt = changetype<Items<u8>>(terminalsAt);
  beam.states = changetype<Items<f32>>(states);
  beam.workPerState = changetype<Items<f32>>(workPerState);
  beam.workPerPattern = workPerPattern;
  beam.meter = create<Meter>();
  beam.trail = create<Growing<i32>>();
  beam.fronts = create<Growing<u8>>();
  beam.choices = create<Growing<u8>>();
  beam.seen = create<Growing<u32>>();
  beam.firstWithScore = createItems<i32>(SCORES);
  beam.slotsAt = createItems<u8>(size);
  beam.nearby = createItems<i32>(SLOTS);
  return changetype<usize>(beam);
}

/** Returns the work of an order that beats `maxWork`, and writes two numbers for each junction: see `Beam.trail`. */
export function growOrder(
  pointer: usize,
  first: i32,
  breadth: i32,
  ranks: usize,
  maxWork: f64,
  order: usize,
): f64 {
  const beam = changetype<Beam>(pointer);
  const front = beam.grow(first, breadth, changetype<Items<i32> | null>(ranks), maxWork);
  if (!front) return Infinity;
  const trail = beam.trail.items;
  for (
    let place = beam.plane.junctions - 1, entry = front.trail;
    place >= 0;
    place--, entry = trail[entry + 2]
  ) {
    store<i32>(order + 8 * place, trail[entry]);
    store<i32>(order + 8 * place, trail[entry + 1], 4);
  }
  return front.work;
}
