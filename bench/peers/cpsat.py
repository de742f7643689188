"""Asks CP-SAT for the longest path. Reads {arcs, size, start, door, timeLimit} as JSON from standard input."""

import json
import sys

from ortools.sat.python import cp_model

job = json.load(sys.stdin)
start, door = job["start"], job["door"]
model = cp_model.CpModel()
moves = [(a, b, model.NewBoolVar("")) for a, b in job["arcs"] if a != door and b != start]
skips = [(c, c, model.NewBoolVar("")) for c in range(job["size"]) if c not in (start, door)]
model.AddCircuit(moves + skips + [(door, start, model.NewConstant(1))])
model.Maximize(job["size"] - 1 - sum(skipped for _, _, skipped in skips))

solver = cp_model.CpSolver()
solver.parameters.max_time_in_seconds = job["timeLimit"]
solver.parameters.num_search_workers = 8  # Its full portfolio of searches.
status = solver.Solve(model)
answer = {"solved": status == cp_model.OPTIMAL, "seconds": solver.WallTime()}
if status in (cp_model.OPTIMAL, cp_model.FEASIBLE):
    answer.update(atLeast=round(solver.ObjectiveValue()), atMost=round(solver.BestObjectiveBound()))
print(json.dumps(answer))
