const numbersOf = (line) => line.trim().split(" ").map(Number);

/** Whether `lrat` refutes `cnf` by unit propagation alone. Both are lists of lines. Throws at a faulty step. */
export function refutes(cnf, lrat) {
  const [header, ...lines] = cnf.filter((line) => !line.startsWith("c") && line !== "");
  const clauses = new Map(lines.map((line, index) => [index + 1, numbersOf(line).slice(0, -1)]));
  const [variables, count] = numbersOf(header.slice("p cnf".length));
  const isDeclared = (clause) => clause.every((literal) => Math.abs(literal) <= variables);
  if (count !== clauses.size || ![...clauses.values()].every(isDeclared)) throw new Error(`wrong: ${header}`);
  for (const line of lrat.filter(Boolean)) {
    const [id, ...rest] = numbersOf(line).slice(0, -1);
    if (line.includes(" d ")) {
      for (const deleted of rest.slice(1)) clauses.delete(deleted);
      continue;
    }
    const clause = rest.slice(0, rest.indexOf(0));
    const hints = rest.slice(rest.indexOf(0) + 1);
    const falsified = new Set(clause);
    for (const [place, hint] of hints.entries()) {
      const open = clauses.get(hint).filter((literal) => !falsified.has(literal));
      if (open.length !== Number(place < hints.length - 1)) throw new Error(`hint ${hint} fails in: ${line}`);
      falsified.add(-open[0]);
    }
    if (hints.length === 0 || clauses.has(id)) throw new Error(`faulty: ${line}`);
    if (clause.length === 0) return true;
    clauses.set(id, clause);
  }
  return false;
}
