import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { COMMAND } from "./support/command.js";

const PAGES = [
  "README.md",
  ...readdirSync("docs")
    .filter((file) => file.endsWith(".md"))
    .map((file) => `docs/${file}`),
];
const matches = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const blocks = (page, language) =>
  matches(readFileSync(page, "utf8"), new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, "gm"));

const SESSIONS = PAGES.flatMap((page) => blocks(page, "console")).flatMap((block) =>
  block.split(/^\$ /m).slice(1),
);

/** The commands run in order, in a folder that has the examples, and may leave files for later ones. */
const cwd = mkdtempSync(join(tmpdir(), "wayout-manual-"));
cpSync("examples", join(cwd, "examples"), { recursive: true });
afterAll(() => rmSync(cwd, { recursive: true }));

test.each(SESSIONS.map((session) => session.match(/(.*?)\n(.*)/s).slice(1)))(
  "the manual's `%s` prints what it shows",
  (line, output) => {
    const script = `wayout() { "$NODE" "$COMMAND" "$@"; }; ${line}`;
    const env = { ...process.env, NODE: process.execPath, COMMAND };
    expect(spawnSync("sh", ["-c", script], { cwd, env, encoding: "utf8" })).toMatchObject({
      stdout: output,
      stderr: "",
    });
  },
);

test.each(["README.md", "docs/library.md", "docs/levels.md"])(
  "the programs in %s print what their comments say",
  (page) => {
    expect(blocks(page, "js")).not.toEqual([]);
    for (const input of blocks(page, "js")) {
      const output = execFileSync(process.execPath, ["--input-type=module"], {
        input,
        encoding: "utf8",
        env: { NO_COLOR: "1" },
      });
      expect(output.trimEnd().split("\n")).toEqual(matches(input, /^console\.log.* \/\/ (.*)/gm));
    }
  },
);

test.each(PAGES)("the links of %s lead to files", (page) => {
  const targets = matches(readFileSync(page, "utf8"), /\]\((?!https:|#)([^)#]+)/g);
  expect(targets.filter((target) => !existsSync(join(dirname(page), target)))).toEqual([]);
});
