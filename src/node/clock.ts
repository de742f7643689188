/** The command's bundles have this for `performance.now`, whose first use loads a dozen of Node's modules. */
const now = (): number => 1000 * process.uptime();

export { now as "performance.now" };
