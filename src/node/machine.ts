import { existsSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";

/** More threads than this seldom help one job, and the count may be that of a host which others share. */
const MAX_CORES = 16;

let usableCores: number | undefined;
let addressLimit: number | undefined;

/** One of Linux's files on the process. It is empty elsewhere, or where Node may not read it. */
function systemFile(path: string): string {
  try {
    return existsSync(path) ? readFileSync(path, "utf8") : "";
  } catch {
    return "";
  }
}

/** A container's share of the processor, in cores, which Node 20 does not look at. */
function cpuQuota(): number {
  const ofVersion1 = (name: string): string => systemFile(`/sys/fs/cgroup/cpu/cpu.cfs_${name}_us`);
  const text = systemFile("/sys/fs/cgroup/cpu.max") || `${ofVersion1("quota")} ${ofVersion1("period")}`;
  const [quota, period] = text.split(/\s+/).map(Number);
  return quota > 0 && period > 0 ? Math.max(1, Math.round(quota / period)) : Infinity;
}

export function cores(): number {
  usableCores ??= Math.min(availableParallelism(), cpuQuota(), MAX_CORES);
  return usableCores;
}

/** The bytes that `ulimit -v` still lets the process reserve. */
export function addressSpaceLeft(): number {
  addressLimit ??= Number(
    /^Max address space +(\d+)/m.exec(systemFile("/proc/self/limits"))?.[1] ?? Infinity,
  );
  if (addressLimit === Infinity) return Infinity;
  return addressLimit - 1024 * Number(/^VmSize:\s+(\d+)/m.exec(systemFile("/proc/self/status"))?.[1] ?? 0);
}
