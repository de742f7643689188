import { InputError } from "../src/maze/errors.js";
import { download, NotLoaded } from "./download.js";
import { BROKE_DOWN, type Generated, NOT_LOADED, type Reply, type Task } from "./solving/protocol.js";
import { answer } from "./worker/answer.js";

const reply: (message: Reply) => void = (message) => postMessage(message);

async function perform(task: Task): Promise<void> {
  if (task.solver !== "generate") return answer(task, reply);
  const { generate } = await download(import("./worker/generate.js"));
  reply({
    phase: "done",
    result: { status: "complete", members: generate(task.job) } as Generated,
    seconds: 0,
  });
}

/** A bundler's or a solver's own words would mean nothing to the visitor. */
function explain(error: unknown): string {
  if (error instanceof InputError) return error.message;
  if (error instanceof NotLoaded) return NOT_LOADED;
  console.error(error);
  return BROKE_DOWN;
}

self.onmessage = ({ data }: MessageEvent<Task>): void => {
  perform(data).catch((error) => reply({ phase: "failed", message: explain(error) }));
};
reply("ready");
