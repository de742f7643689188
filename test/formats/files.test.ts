import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { encode } from "fast-png";
import { expect, test } from "vitest";
import { textOfBytes } from "../../src/formats/bytes.js";
import { wayout } from "../support/command.js";

const cwd = fileURLToPath(new URL("files", import.meta.url));
const lines = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test.each(lines(readFileSync(`${cwd}/cases.jsonl`, "utf8")))(
  "$file $args: $must",
  ({ file, args, must, answer, names }) => {
    const { status, stdout, stderr } = wayout([...args, file, "--json"], "", { cwd });
    if (must === "refusal" || (must === "either" && status !== 0)) {
      expect([status, stdout]).toEqual([2, ""]);
      expect(stderr).toContain(names ?? "line");
    } else expect([status, ...lines(stdout)]).toMatchObject([0, answer]);
  },
);

test("several files are answered in order, and each result says what was read", () => {
  const files = ["level.json", "missing.txt", "blocks.png", "star-walls.txt"];
  const { status, stdout } = wayout(["escape", "--json", ...files], "", { cwd });
  expect([status, ...lines(stdout)]).toMatchObject([
    2,
    { moves: "NEESE", rows: 4, cols: 5, file: "level.json", title: "First steps" },
    { status: "error", file: "missing.txt" },
    { rows: 5, cols: 6, file: "blocks.png" },
    { status: "error", error: expect.stringMatching(/^star-walls.txt: maze 1, .* --legend "wall=\*"$/) },
  ]);
});

test("a grid of digits with no answer, or with a mark on a wall, says that 1 may be floor", () => {
  const advice = '--legend "wall=0 floor=1"';
  expect(wayout(["gather", "--json"], "010\n111\n010").stderr).toContain(advice);
  expect(wayout(["gather", "--start", "1,1"], "010\n111\n010").stderr).toContain(advice);
  expect(wayout(["gather"], "010\n000").stderr).toBe("");
});

test("UTF-16 is read in both byte orders", async () => {
  const bytes = Buffer.from("\ufeffS█D", "utf16le");
  expect([await textOfBytes(bytes), await textOfBytes(Buffer.from(bytes).swap16())]).toEqual(["S█D", "S█D"]);
});

test("a PNG of one bit a pixel, or with clear floor, is read", async () => {
  const packed = encode({
    width: 3,
    height: 2,
    depth: 1,
    channels: 1,
    data: Uint8Array.of(0b0110_0000, 0b1100_0000),
  });
  expect(await textOfBytes(packed)).toBe("#..\n..#\n");
  const clear = encode({ width: 2, height: 1, channels: 4, data: Uint8Array.of(0, 0, 0, 255, 0, 0, 0, 0) });
  expect(await textOfBytes(clear)).toBe("#.\n");
});

test("a PNG with colours, with thin lines or with damage is refused", async () => {
  const red = encode({ width: 2, height: 1, channels: 3, data: Uint8Array.of(0, 0, 0, 255, 0, 0) });
  await expect(textOfBytes(red)).rejects.toThrow("x 1, y 0 is neither black");
  const data = Uint8Array.from({ length: 81 }, (_, at) => ((at % 9) % 8 && Math.floor(at / 9) % 8 ? 255 : 0));
  await expect(textOfBytes(encode({ width: 9, height: 9, channels: 1, data: data }))).rejects.toThrow(
    "equal blocks",
  );
  const cropped = Uint8Array.from({ length: 72 }, (_, at) =>
    Math.floor((at % 8) / 3) === 1 && Math.floor(at / 24) === 1 ? 255 : 0,
  );
  await expect(textOfBytes(encode({ width: 8, height: 9, channels: 1, data: cropped }))).rejects.toThrow(
    "equal blocks",
  );
  await expect(textOfBytes(red.subarray(0, 40))).rejects.toThrow("cannot be read");
});
