// What other processes use, read from Linux's /proc so that the server runs exactly as it is shipped.
import { readFileSync, readdirSync } from 'node:fs';

const MICROSECONDS_A_TICK = 10_000;

interface Status {
  parent: number;
  /** User and system time, with that of the children that have ended. */
  ticks: number;
}

function statusOf(pid: number): Status | undefined {
  try {
    const line = readFileSync(`/proc/${pid}/stat`, 'utf8');
    // The command's name comes first, and may hold spaces.
    const fields = line.slice(line.lastIndexOf(')') + 2).split(' ');
    return { parent: Number(fields[1]), ticks: fields.slice(11, 15).reduce((sum, field) => sum + Number(field), 0) };
  } catch {
    return undefined;
  }
}

/** The processor time of a process, its threads and its children, in microseconds. */
export function processorTimeOf(pid: number): number {
  let ticks = 0;
  for (const other of readdirSync('/proc').map(Number).filter(Number.isInteger)) {
    const status = statusOf(other);
    if (status && (other === pid || status.parent === pid)) ticks += status.ticks;
  }
  return ticks * MICROSECONDS_A_TICK;
}

/** Resident memory, in kilobytes. */
export function memoryOf(pid: number): number {
  return Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]);
}
