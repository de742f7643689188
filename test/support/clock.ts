// The source under test has this for `performance.now`, so its time limits fall at the same place on any machine.
const MS_PER_READING = 0.02;
let readings = 0;
const now = () => ++readings * MS_PER_READING;

export { now as "performance.now" };
