export { beginSearch, isSolved, sweep } from "./anneal";
export { addBundle, beginLanes, bundleBytes, planLength, takeSteps } from "./lanes";
export { link, walkBatch } from "./runners";
