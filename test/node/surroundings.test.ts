import { lstatSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { COMMAND } from "../support/command.js";
import { library, linesOf, node, preloading, scratch, shell } from "./support.js";

const ROOM = "S..\n...\n..D\n";
const walkMaze = (family, size, seed) =>
  library.mazeToText(library.generateMaze({ family, rows: size, cols: size, seed, question: "walk" }));

describe.runIf(process.platform === "linux")("the exit status stays true", () => {
  test("when nothing can be written", () => {
    expect(shell("wayout check walk - EESS >/dev/full 2>&1", ROOM).status).toBe(2);
  });

  test("when only standard error is lost", () => {
    expect(shell("wayout count --json --progress 2>/dev/full", ROOM)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('"12"'),
    });
  });

  test("when the reader leaves before a maze that fails", () => {
    const mazes = `${`${ROOM}\n`.repeat(20_000)}S#\n.D\n`;
    const { status, stdout, stderr } = shell(
      "set -o pipefail; wayout check walk - EESS --json | head -1",
      mazes,
    );
    expect([status, linesOf(stdout)[0].valid, stderr]).toEqual([3, true, ""]);
  });
});

describe.runIf(process.platform === "linux")("files are written whole", () => {
  test("a picture that fails leaves the old one, and the answer is printed", () => {
    const line = "mkdir one; echo old > one/a.svg; ulimit -f 1; wayout walk --longest --json --svg one/a.svg";
    const { status, stdout, stderr } = shell(line, ROOM);
    expect([status, linesOf(stdout)[0].status]).toEqual([2, "optimal"]);
    expect(stderr).toMatch(/^wayout: cannot write one\/a.svg: .*too large/);
    expect(readdirSync(join(scratch, "one"))).toEqual(["a.svg"]);
    expect(readFileSync(join(scratch, "one/a.svg"), "utf8")).toBe("old\n");
  });

  test("a test that fails leaves nothing to block the next try", () => {
    const line = "wayout generate hdu1010 --count 200 --seed 1 --out two";
    expect(shell(`ulimit -f 1; ${line}`).status).toBe(2);
    expect(readdirSync(join(scratch, "two"))).toEqual([]);
    expect(shell(line).status).toBe(0);
  });

  test("links, permissions and pipes stay what they are", () => {
    const line = `echo old > real.svg; chmod 600 real.svg; ln -s real.svg link.svg; cat > room.txt
      wayout walk room.txt --longest --svg link.svg >/dev/null; wayout walk room.txt --longest --svg >(cat) >/dev/null`;
    expect(shell(line, ROOM).stdout).toBe(readFileSync(join(scratch, "real.svg"), "utf8"));
    expect(lstatSync(join(scratch, "link.svg")).isSymbolicLink()).toBe(true);
    expect(statSync(join(scratch, "real.svg")).mode & 0o777).toBe(0o600);
  });
});

describe.runIf(process.platform === "linux")("under ulimit -v", () => {
  test.each([8_000_000, 2_500_000])("%i, a count gets its kernels", (kilobytes) => {
    const room = `S${".".repeat(10)}\n${`${".".repeat(11)}\n`.repeat(9)}${".".repeat(10)}D\n`;
    const { stdout } = shell(`ulimit -v ${kilobytes}; wayout count --json --time-limit 100`, room);
    expect(linesOf(stdout)[0].total).toBe("1568758030464750013214100");
  });

  test("the library goes on without WebAssembly", () => {
    const script = `
      import { longestWalk, parseMaze } from ${JSON.stringify(join(COMMAND, "../index.js"))};
      console.log(longestWalk(parseMaze(${JSON.stringify(walkMaze("scatter", 30, 1))}), { workLimit: 300 }).status);`;
    expect(shell('ulimit -v 8000000; "$0" --input-type=module', script).stdout).toMatch(
      /^(feasible|optimal)\n$/,
    );
  });
});

test("a Windows console is written through its stream", () => {
  const windows = preloading(`
    import { writeSync } from "node:fs";
    Object.assign(process.stdout, { isTTY: true, write: (text) => writeSync(2, text) });
    Object.defineProperty(process, "platform", { value: "win32" });`);
  const { stdout, stderr } = node([...windows, COMMAND, "walk", "--longest"], ROOM);
  expect([stdout, stderr]).toEqual(["", expect.stringContaining("→")]);
});
