import { expect, test, vi } from "vitest";
import { WorkerPool } from "../../web/solving/pool.js";

function setUp() {
  const workers = [];
  const pool = new WorkerPool(() => {
    const worker = { postMessage: vi.fn(), terminate: vi.fn(), say: (data) => worker.onmessage({ data }) };
    workers.push(worker);
    return worker;
  });
  workers[0].say("ready");
  return { pool, workers, listen: vi.fn() };
}

test("cancelling ends the worker, silences it, and leaves a spare for the next task", () => {
  const { pool, workers, listen } = setUp();
  const cancel = pool.run("first", listen);
  workers[1].say("ready");
  cancel();
  workers[0].say({ phase: "done" });
  pool.run("second", listen);
  expect(workers[0].terminate).toHaveBeenCalled();
  expect(listen).not.toHaveBeenCalled();
  expect(workers[1].postMessage.mock.calls).toEqual([["second"]]);
});

test("a worker that has answered is kept, and used before the spare", () => {
  const { pool, workers, listen } = setUp();
  const cancel = pool.run("first", listen);
  workers[0].say({ phase: "done" });
  workers[1].say("ready");
  cancel();
  pool.run("second", listen);
  expect(workers[0].terminate).not.toHaveBeenCalled();
  expect(workers[0].postMessage.mock.calls).toEqual([["first"], ["second"]]);
  expect(workers).toHaveLength(2);
});

test("a burst of edits starts few workers", () => {
  const { pool, workers, listen } = setUp();
  for (let edit = 0; edit < 100; edit++) pool.run(edit, listen)();
  expect(workers).toHaveLength(3);
});

test("a worker that cannot load or that crashes fails its task", () => {
  const { pool, workers, listen } = setUp();
  pool.run("running", listen);
  pool.run("waiting", listen);
  workers[0].onerror({ message: "out of memory" });
  workers[1].onerror({});
  expect(listen.mock.calls.map(([news]) => news.message)).toEqual([
    "out of memory",
    expect.stringContaining("could not be loaded"),
  ]);
});
