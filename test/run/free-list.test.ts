import fc from "fast-check";
import { expect, test } from "vitest";
import { FreeList } from "../../src/run/free-list.js";

test("blocks never overlap, and freeing them all leaves one gap", () => {
  const action = fc.record({
    kind: fc.constantFrom("take", "give", "stretch"),
    which: fc.nat(),
    bytes: fc.nat(1000),
  });
  fc.assert(
    fc.property(fc.array(action, { maxLength: 60, size: "max" }), (actions) => {
      const list = new FreeList(64);
      const blocks = [];
      for (const { kind, which, bytes } of actions) {
        const block = blocks[which % blocks.length];
        if (kind === "take" || !block) blocks.push({ start: list.take(bytes), bytes });
        else if (kind === "give") list.give(blocks.splice(which % blocks.length, 1)[0].start);
        else if (list.stretch(block.start, bytes)) block.bytes = bytes;
        let end = 64;
        for (const { start, bytes } of blocks.toSorted((a, b) => a.start - b.start)) {
          expect(start).toBeGreaterThanOrEqual(end);
          end = start + bytes;
        }
      }
      for (const { start } of blocks) list.give(start);
      expect(list.take(1e6)).toBe(64);
    }),
  );
});
