const STEPS = { E: [0, 1], N: [-1, 0], S: [1, 0], W: [0, -1] };

/** The first shortest plan for rows of text, by breadth-first search over sets, or null if there is none. */
export function naivePlan(rows, goal) {
  const open = rows.flatMap((line, row) =>
    [...line].flatMap((char, col) => (char === "#" ? [] : [[row, col]])),
  );
  const marked = (marks) => open.filter(([row, col]) => marks.includes(rows[row][col]));
  const onRing = ([row, col]) =>
    row === 0 || col === 0 || row === rows.length - 1 || col === rows[0].length - 1;
  const hasDoors = marked("DB").length > 0;
  const onDoor = ([row, col]) => "DB".includes(rows[row][col]);
  const isOut = (cell) => goal === "escape" && (hasDoors ? onDoor(cell) : onRing(cell));
  const isGoal = (cells) => {
    if (goal === "escape") return cells.length === 0;
    return hasDoors ? cells.every(onDoor) : cells.length <= 1;
  };
  const tidy = (cells) =>
    [...new Map(cells.filter((cell) => !isOut(cell)).map((cell) => [`${cell}`, cell])).values()].sort();
  const move = ([row, col], [down, right]) =>
    (rows[row + down]?.[col + right] ?? "#") === "#" ? [row, col] : [row + down, col + right];

  const queue = [[tidy(marked("SB").length > 0 ? marked("SB") : open), ""]];
  const seen = new Set();
  for (const [cells, plan] of queue) {
    if (isGoal(cells)) return plan;
    for (const [letter, step] of Object.entries(STEPS)) {
      const image = tidy(cells.map((cell) => move(cell, step)));
      if (!seen.has(`${image}`)) queue.push([image, plan + letter]);
      seen.add(`${image}`);
    }
  }
  return null;
}
