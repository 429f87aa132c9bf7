/** What processes use, as Linux reports it. */
import { readdirSync, readFileSync } from 'node:fs';
import { processesMentioning } from '@moim/machine';
import { type Platform, present } from '@moim/testing/harness';

/** Empty for a process that has just ended. */
function procFile(pid: number, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'utf8');
  } catch {
    return '';
  }
}

/** The fields after the process's name, which may hold spaces and brackets itself. */
const statOf = (pid: number) =>
  procFile(pid, 'stat')
    .replace(/^.*\) /s, '')
    .split(' ')
    .map(Number);

/** Of a part of the platform that has one process. */
export const pidOf = (platform: Platform, name: string): number =>
  present(platform.pids(name)[0], `a process of ${name}`);

const MS_A_TICK = 10;

/** With that of the children which have ended. */
function cpuMs(pid: number): number {
  const [own = 0, kernel = 0, children = 0, childrensKernel = 0] = statOf(pid).slice(11, 15);
  return (own + kernel + children + childrensKernel) * MS_A_TICK;
}

const childrenOf = (parent: number) =>
  readdirSync('/proc')
    .map(Number)
    .filter((pid) => pid > 0 && statOf(pid)[1] === parent);

const sumOver = (pids: number[]) => pids.reduce((sum, pid) => sum + cpuMs(pid), 0);

/** The CPU time that each part of the platform has used so far, in milliseconds. */
export async function cpuByPart(platform: Platform): Promise<Record<string, number>> {
  const postmaster = pidOf(platform, 'postgres');
  const deployments = await platform.sql<{ id: string }>('select id from deployments');
  const sandboxes = await Promise.all(deployments.map(({ id }) => processesMentioning(`--name=${id}`)));
  return {
    gateway: sumOver(platform.pids('gateway')),
    'task-worker': sumOver(platform.pids('task-worker')),
    sandbox: sumOver(sandboxes.flat()),
    PostgreSQL: sumOver([postmaster, ...childrenOf(postmaster)]),
    Redis: sumOver(platform.pids('redis')),
    'admin-api': sumOver(platform.pids('admin-api')),
    'load generator': cpuMs(process.pid),
  };
}

/** Resident memory in MiB: now, or the most that it has ever been. */
export function memoryOf(pid: number, which: 'now' | 'peak'): number {
  const field = which === 'now' ? 'VmRSS' : 'VmHWM';
  const [, kibibytes] = new RegExp(`${field}:\\s+(\\d+)`).exec(procFile(pid, 'status')) ?? [];
  if (!kibibytes) throw new Error(`Process ${pid} has ended.`);
  return Number(kibibytes) / 1024;
}
