import { setImmediate as nextTick } from 'node:timers/promises';
import { Interpreter, type Passage } from './interpreter';
import { RemoteTurn } from './remote-turn';

test("a turn that ends in a cancellation's answer is over only once that answer has been passed on", async () => {
  const [saving, polled] = [Promise.withResolvers<void>(), Promise.withResolvers<void>()];
  const agent = {
    async *call({ name }) {
      if (name === 'GetTask') polled.resolve();
      else
        yield { kind: 'task', taskId: '1', contextId: 'new', status: { state: 'canceled' }, artifacts: [] };
    },
  };
  const record = { task: { id: 'here', contextId: 'here', artifacts: [] } };
  const errand = {
    remote: { taskId: '1' },
    interpreter: new Interpreter(record as any, 1, undefined, false),
  };
  const passages: Passage[] = [];
  const turn = new RemoteTurn(agent as any, errand as any, {
    calls: { around: (_call, _signal, call) => call() } as any,
    pass: '',
    signal: new AbortController().signal,
    save: () => saving.promise,
    onPassage: (passage) => passages.push(passage),
  });

  const statesAtTheEnd = turn.run().then(() => passages.map(({ status }) => status?.state));
  turn.cancel();
  await polled.promise;
  await nextTick();
  saving.resolve();
  expect(await statesAtTheEnd).toEqual(['canceled']);
});
