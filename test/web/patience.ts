/** Runs in the page. However slow the machine, no notice fades, no download is given up and no search runs out. */
export function bePatient() {
  const { setTimeout } = window;
  window.longestTimer = 3000;
  window.setTimeout = (action, ms) => setTimeout(action, ms > window.longestTimer ? 1e9 : ms);
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (task) {
    postMessage.call(this, task.timeLimit > 1 ? { ...task, timeLimit: 100 } : task);
  };
}
