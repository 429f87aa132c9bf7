import type { TaskState } from '@moim/protocol';
import { type Sums, waitWithin } from '@moim/tasks';
import type { Figures } from './overview.schema';

const ASKING: TaskState[] = ['input-required', 'auth-required'];

export function addUp(all: Iterable<Sums>): Sums {
  const total: Sums = new Map();
  for (const sums of all)
    for (const [measure, value] of sums) total.set(measure, (total.get(measure) ?? 0) + value);
  return total;
}

export function figuresOf(sums: Sums = new Map()): Figures {
  const totalOf = (kind: 'outcome' | 'left' | 'spent', states: TaskState[]) =>
    states.reduce((total, state) => total + (sums.get(`${kind} ${state}`) ?? 0), 0);
  const outcomes = (...states: TaskState[]) => totalOf('outcome', states);
  const meanIn = (...states: TaskState[]) =>
    totalOf('left', states) > 0 ? totalOf('spent', states) / totalOf('left', states) : null;
  return {
    messages: sums.get('messages') ?? 0,
    completed: outcomes('completed'),
    asked: outcomes(...ASKING),
    failed: outcomes('failed'),
    rejected: outcomes('rejected'),
    canceled: outcomes('canceled'),
    p50Ms: waitWithin(sums, 0.5),
    p95Ms: waitWithin(sums, 0.95),
    submittedMs: meanIn('submitted'),
    workingMs: meanIn('working'),
    askedMs: meanIn(...ASKING),
    peakBacklog: sums.get('backlog') ?? 0,
  };
}
