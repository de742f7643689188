import { resize, spend } from "../shared/host";
import { create, createItems, Growing, Items } from "../shared/memory";
import { RankMap } from "./numbers";
import { actOn, Pairings } from "./pairings";
import { ACTIONS, CAP, CLOSE, CUP, FIRST_TERMINAL, OPEN, SLOTS } from "./terms";

const FRONTIER: u32 = (1 << FIRST_TERMINAL) - 1;
/** A family is the pairings for one set of terminals and one number of ends. */
const FAMILIES = 4 * SLOTS;
/** Units of work for one entry of a map. */
const ENTRY_WORK = 3e-5;

/** The ranks of pairings, and what each action does to them. They are made as the sweep comes to need them. */
@unmanaged
export class RankMaps {
  /** The terminals that are inner anywhere in the sweep. Leaving out the words that enclose another saves two thirds. */
  inner: i32;
  isTour: bool;
  families: Items<Pairings | null>;
  rankCounts: Items<i32>;
  /** By action, family and the ends to the left. */
  maps: Items<RankMap>;
  /** For each action and set of terminals: the fewest ends that it has no maps for. */
  mapped: Items<i32>;
  fanIns: Growing<u8>;

  static create(inner: i32, isTour: bool): RankMaps {
    const maps = create<RankMaps>();
    maps.inner = inner;
    maps.isTour = isTour;
    maps.families = createItems<Pairings | null>(FAMILIES);
    maps.rankCounts = createItems<i32>(FAMILIES);
    maps.maps = createItems<RankMap>(mapIndex(ACTIONS, 0, 0));
    maps.mapped = createItems<i32>(4 * ACTIONS);
    maps.fanIns = create<Growing<u8>>();
    return maps;
  }

  @inline
  ranksOf(key: u64): i32 {
    return this.rankCounts[inline.always(familyOf(key))];
  }

  @inline
  mapFor(action: i32, key: u64, left: u32): RankMap {
    return this.maps[inline.always(mapIndex(action, familyOf(key), popcnt<u32>((key as u32) & left)))];
  }

  pairingsOf(terminals: i32, ends: i32): Pairings {
    const family = terminals * SLOTS + ends;
    const known = this.families[family];
    if (known) return known;
    const pairings = Pairings.list(ends, popcnt(terminals), popcnt(terminals & this.inner), this.isTour);
    this.families[family] = pairings;
    this.rankCounts[family] = pairings.count;
    return pairings;
  }

  /** Prepares `action` for the patterns that have these terminals and at most `maxEnds` ends. */
  prepare(action: i32, terminals: i32, maxEnds: i32): void {
    const added = action === CUP ? 2 : action === CAP ? -2 : action < CLOSE ? 1 : -1;
    const terminalsAfter = action < OPEN ? terminals : terminals | (1 << ((action - OPEN) & 1));
    for (let ends = this.mapped[4 * action + terminals]; ends <= maxEnds; ends++) {
      const sources = this.pairingsOf(terminals, ends);
      for (let place = 0; sources.count > 0 && place <= min(ends, ends + added); place++) {
        const map = this.createMap(sources, this.pairingsOf(terminalsAfter, ends + added), action, place);
        if (map.pairs > 0) this.maps[mapIndex(action, terminals * SLOTS + ends, place)] = map;
        spend(sources.count * ENTRY_WORK);
      }
      this.mapped[4 * action + terminals] = ends + 1;
    }
  }

  createMap(sources: Pairings, targets: Pairings, action: i32, place: i32): RankMap {
    const map = changetype<RankMap>(resize(0, (offsetof<RankMap>() as f64) + 8.0 * sources.count));
    const pairs = changetype<Items<i32>>(changetype<usize>(map) + offsetof<RankMap>());
    const fanIns = this.fanIns.reserve(targets.count);
    fanIns.clear(0, targets.count);
    map.pairs = map.fanIn = 0;
    for (let rank = 0; rank < sources.count; rank++) {
      const image = targets.rankOf(actOn(sources.words.items[rank], action, place, this.isTour));
      if (image < 0) continue;
      pairs[2 * map.pairs] = rank;
      pairs[2 * map.pairs + 1] = image;
      map.pairs++;
      fanIns[image]++;
      map.fanIn = max<u32>(map.fanIn, fanIns[image]);
    }
    return map;
  }
}

function familyOf(key: u64): i32 {
  return ((key as u32) >> FIRST_TERMINAL) * SLOTS + popcnt<u32>((key as u32) & FRONTIER);
}

function mapIndex(action: i32, family: i32, place: i32): i32 {
  return (action * FAMILIES + family) * SLOTS + place;
}
