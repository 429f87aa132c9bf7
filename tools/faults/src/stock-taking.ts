/** Reads what the platform has stored, through its APIs, when the clients have stopped. */
import type { Answer } from '@moim/admin-client';
import { firstText, present, until } from '@moim/testing/harness';
import { resultOf } from './caller';
import {
  DECIDERS,
  type History,
  type Order,
  type StoredApproval,
  type StoredTask,
  type WorkflowName,
  WORKFLOWS,
} from './evidence';
import { SeededRandom } from './seeded-random';
import { observationOf, responseOf } from './session';
import type { Testbed } from './testbed';

const random = new SeededRandom('stock');

async function* tasksOf(
  testbed: Testbed,
  workflow: WorkflowName,
  listedFor?: string,
): AsyncGenerator<StoredTask> {
  const caller = testbed.caller(workflow, listedFor, random);
  let pageToken: string | undefined;
  do {
    const page = resultOf(
      await caller.call('ListTasks', { pageSize: 100, includeArtifacts: true, pageToken }),
    );
    for (const task of page.tasks) {
      const order = JSON.parse(present(firstText(task.history?.[0]), `the message of ${task.id}`)) as Order;
      yield { ...observationOf(task), workflow, order, response: responseOf(task), listedFor };
    }
    pageToken = page.nextPageToken;
  } while (pageToken);
}

async function listTasks(testbed: Testbed, histories: History[]): Promise<StoredTask[]> {
  const customers = new Set(histories.map(({ order }) => order.customer)).add(undefined);
  const tasks: StoredTask[] = [];
  await Promise.all(
    WORKFLOWS.map(async (workflow) => {
      for (const customer of customers)
        for await (const task of tasksOf(testbed, workflow, customer)) tasks.push(task);
    }),
  );
  return tasks;
}

async function* approvalsOf(testbed: Testbed): AsyncGenerator<StoredApproval> {
  const inbox = testbed.admin(random, DECIDERS[0]);
  for (const state of ['open', 'closed']) {
    let after: string | undefined;
    do {
      const path = `approvals?state=${state}&limit=1000${after ? `&after=${after}` : ''}`;
      const { approvals } = await inbox.call<Answer<'listApprovals'>>('GET', path);
      for (const { title, outcome, decisions } of approvals) yield { title, outcome, decisions };
      after = approvals.at(-1)?.id;
    } while (after !== undefined);
  }
}

async function downloadAgain(testbed: Testbed, histories: History[]): Promise<void> {
  for (const { workflow, order, files = [], erasure } of histories)
    for (const file of files) {
      const hash = await testbed.caller(workflow, order.customer, random).download(file.url);
      if (!erasure) file.downloads.push(hash);
      else if (hash !== null) erasure.remains.push('a file, at the end');
    }
}

export async function takeStock(testbed: Testbed, histories: History[]) {
  // Workers finish an erasure whose request was cut off. One that they do not finish shows as a task that remains.
  const isErased = async () => (await testbed.database.primary.sql('select from doomed_tasks')).length === 0;
  await until(isErased).catch(() => undefined);
  const [tasks, approvals] = await Promise.all([
    listTasks(testbed, histories),
    Array.fromAsync(approvalsOf(testbed)),
    downloadAgain(testbed, histories),
  ]);
  return { tasks, approvals };
}
