import { expect, test } from "vitest";
import { Arena } from "../../src/run/arena.js";
import { Heap } from "../../src/run/heap.js";
import { OutOfMemory, Run } from "../../src/run/run.js";
import { Spill } from "../../src/run/spill.js";
import { countSolver } from "../../src/walk/count.js";
import { probeKernels } from "../kernels/probe.built.js";

const BLOCK_BYTES = 3 * 2 ** 20;

test("a spill keeps blocks across its slabs, within the memory limit, and uses freed ones again", () => {
  Arena.during(new Run(countSolver, {}, { memoryLimit: 64 }), (arena) => {
    const heap = new Heap(probeKernels, arena);
    const pointer = heap.allocate(BLOCK_BYTES);
    const bytes = heap.view(Uint8Array, pointer, BLOCK_BYTES);
    const spill = new Spill(heap, BLOCK_BYTES, arena);
    const blocks = [];
    expect(() => {
      for (;;) {
        bytes[0] = bytes[BLOCK_BYTES - 1] = blocks.length;
        blocks.push(spill.store(pointer));
      }
    }).toThrow(OutOfMemory);
    expect(blocks.length).toSatisfy((count) => count > 6 && count < 21);
    for (const [index, block] of blocks.entries()) {
      spill.load(block, pointer);
      expect([bytes[0], bytes.at(-1)]).toEqual([index, index]);
    }
    spill.free(blocks[2]);
    expect(spill.store(pointer)).toBe(blocks[2]);
  });
});
