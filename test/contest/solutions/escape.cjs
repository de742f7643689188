// The usual solution to hdu1813 and uva851. The second argument names a bug to plant in it.
const [format, bug] = process.argv.slice(2);
const tokens = require("node:fs").readFileSync(0, "utf8").split(/\s+/).filter(Boolean);
if (format === "uva851") tokens.shift();

const MOVES = [
  ["east", 0, 1],
  ["north", -1, 0],
  ["south", 1, 0],
  ["west", 0, -1],
];
if (bug === "wrong-order") MOVES.reverse();

let starts = [];

function solve(rows) {
  const n = rows.length;
  if (bug !== "not-reset") starts = [];
  const isOpen = (row, col) => "0.".includes(rows[row]?.[col]);
  const distance = Array(64).fill(0);
  const next = Array.from({ length: 64 }, (_, cell) => MOVES.map(() => cell));
  const inner = [];
  for (let row = 1; row < n - 1; row++) {
    for (let col = 1; col < n - 1; col++) {
      const cell = 8 * row + col;
      if (!isOpen(row, col)) continue;
      inner.push(cell);
      if (bug !== "skips-start" || row === 1 || col < n - 2) starts.push(cell);
      distance[cell] = Infinity;
      next[cell] = MOVES.map(([, down, right]) =>
        isOpen(row + down, col + right) ? cell + 8 * down + right : cell,
      );
    }
  }
  for (const _ of inner) {
    for (const cell of inner) distance[cell] = Math.min(...next[cell].map((other) => distance[other] + 1));
  }
  const weight = bug === "overestimates" ? 2 : 1;
  const search = (cells, left) => {
    if (cells.length === 0) return [];
    process.emit("node");
    if (cells.some((cell) => weight * distance[cell] - weight >= left)) return null;
    for (const [move, [word]] of MOVES.entries()) {
      const moved = new Set(cells.map((cell) => next[cell][move]).filter((cell) => distance[cell] > 0));
      const plan = search([...moved], left - 1);
      if (plan) return [word, ...plan];
    }
    return null;
  };
  for (let limit = 0; ; limit++) {
    const plan = search(starts, limit);
    if (plan) return plan;
  }
}

const plans = [];
while (tokens.length > 0) plans.push(solve(tokens.splice(0, Number(tokens.shift()))));
const blocks = plans.map((plan) => plan.map((word) => `${word}\n`).join(""));
const shown = bug === "drops-empty-plan" ? blocks.filter(Boolean) : blocks;
process.stdout.write(shown.join("\n") + (bug === "last-empty-line" ? "\n" : ""));
