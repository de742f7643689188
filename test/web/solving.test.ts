import { afterEach, expect, test, vi } from "vitest";
import { WorkerPool } from "../../web/solving/pool.js";
import { BROKE_DOWN, NOT_LOADED } from "../../web/solving/protocol.js";
import { startSearch } from "../../web/solving/search.js";

const TASK = { solver: "blind", job: { grid: { cells: [0] } }, timeLimit: 10 };
const OPEN = { status: "feasible", stoppedBy: "time" };
const PROVEN = { status: "optimal" };

afterEach(() => vi.useRealTimers());

/** A pool of fake workers, of which the first is ready. */
function setUp() {
  vi.useFakeTimers();
  const workers = [];
  const pool = new WorkerPool(() => {
    const worker = { tasks: [], terminate: vi.fn(), say: (data) => worker.onmessage({ data }) };
    worker.postMessage = (task) => worker.tasks.push(task);
    workers.push(worker);
    return worker;
  });
  workers[0].say("ready");
  const heard = [];
  return { workers, heard, search: () => startSearch(pool, TASK, (news) => heard.push(news)) };
}

test("a quick job is heard once, and its worker takes the next", () => {
  const { workers, heard, search } = setUp();
  search();
  workers[0].say({ phase: "working", result: OPEN });
  workers[0].say({ phase: "done", result: PROVEN });
  workers[1].say("ready");
  vi.runAllTimers();
  search();
  expect(heard).toEqual([{ phase: "done", result: PROVEN }]);
  expect(workers.map(({ tasks }) => tasks.length)).toEqual([2, 0]);
});

test("a long job goes on from its first look, and cancelling it ends its worker and silences it", () => {
  const { workers, heard, search } = setUp();
  const cancel = search();
  workers[1].say("ready");
  workers[0].say({ phase: "done", result: OPEN });
  vi.runAllTimers();
  expect(workers[1].tasks).toEqual([{ ...TASK, known: OPEN }]);
  cancel();
  workers[1].say({ phase: "done", result: PROVEN });
  expect(heard).toEqual([{ phase: "working", result: OPEN }]);
  expect(workers.map(({ terminate }) => terminate.mock.calls.length)).toEqual([0, 1]);
});

test("a burst of edits ends no worker, starts few, and answers only the last", () => {
  const { workers, heard, search } = setUp();
  for (let edit = 0; edit < 100; edit++) search()();
  search();
  workers[0].say({ phase: "done", result: OPEN });
  workers[0].say({ phase: "done", result: PROVEN });
  vi.advanceTimersByTime(5000);
  expect(heard).toEqual([{ phase: "done", result: PROVEN }]);
  expect(workers.length).toBeLessThanOrEqual(3);
  for (const { terminate } of workers) expect(terminate).not.toHaveBeenCalled();
});

test("a worker that crashes, or cannot load, fails its task but keeps what it found", () => {
  const { workers, heard, search } = setUp();
  search();
  search();
  workers[0].say({ phase: "working", result: OPEN });
  workers[0].onerror({ message: "out of memory" });
  for (const worker of workers.slice(1)) worker.onerror({});
  expect(heard[0].result).toBe(OPEN);
  expect(heard.map(({ message }) => message)).toEqual([BROKE_DOWN, NOT_LOADED]);
});

test("a cancelled task that hangs does not hold up the next", () => {
  const { workers, search } = setUp();
  search()();
  workers[1].say("ready");
  search()();
  search();
  const started = workers.length;
  vi.advanceTimersByTime(2000);
  expect(workers[0].terminate).toHaveBeenCalled();
  expect(workers.length).toBeGreaterThan(started);
});

test("a worker that never starts fails its task in the end", () => {
  const { heard, search } = setUp();
  search();
  search();
  vi.runAllTimers();
  expect(heard).toEqual([expect.objectContaining({ phase: "failed", message: NOT_LOADED })]);
});
