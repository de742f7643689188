// The usual solution to hdu1010. The second argument names a bug to plant in it.
const bug = process.argv[3];
const tokens = require("node:fs").readFileSync(0, "utf8").split(/\s+/);

function solve(maze, steps) {
  const find = (mark) => maze.flatMap((line, row) => (line.includes(mark) ? [row, line.indexOf(mark)] : []));
  const [doorRow, doorCol] = find("D");
  let isFound = false;
  const search = (row, col, left) => {
    const here = maze[row]?.[col] ?? "X";
    if (here === "X") return false;
    const distance = Math.abs(row - doorRow) + Math.abs(col - doorCol);
    if (distance === 0 && (left === 0 || bug === "arrives-early")) {
      isFound = true;
      return bug !== "no-stop";
    }
    if (distance === 0 && bug !== "through-door") return false;
    if (distance > left && bug !== "no-distance") return false;
    if ((left - distance) % 2 !== 0 && bug !== "no-parity") return false;
    process.emit("node");
    if (here !== "D") maze[row][col] = "X";
    const found =
      search(row - 1, col, left - 1) ||
      search(row + 1, col, left - 1) ||
      search(row, col - 1, left - 1) ||
      search(row, col + 1, left - 1);
    if (bug !== "no-undo") maze[row][col] = here;
    return found;
  };
  const open = maze.flat().filter((cell) => cell !== "X").length;
  if (steps < open - (bug === "off-by-one" ? 1 : 0) || bug === "no-cell-count") search(...find("S"), steps);
  return isFound;
}

for (;;) {
  const [rows, , steps] = tokens.splice(0, 3).map(Number);
  if (rows === 0) break;
  const maze = tokens.splice(0, rows).map((line) => [...line]);
  const answer = solve(maze, steps) ? "YES" : "NO";
  process.stdout.write(`${bug === "lower-case" ? answer.toLowerCase() : answer}\n`);
}
