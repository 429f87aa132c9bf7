import { setImmediate as nextTick } from 'node:timers/promises';
import { UpdateTranslator, type Translation } from './update-translator';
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
  const plan = {
    remote: { taskId: '1' },
    translator: new UpdateTranslator(record as any, 1, undefined, false),
  };
  const translations: Translation[] = [];
  const turn = new RemoteTurn(agent as any, plan as any, {
    calls: { around: (_call, _signal, call) => call() } as any,
    pass: '',
    signal: new AbortController().signal,
    save: () => saving.promise,
    onProblem: () => Promise.resolve(),
    onTranslation: (translation) => translations.push(translation),
  });

  const statesAtTheEnd = turn.run().then(() => translations.map(({ status }) => status?.state));
  turn.cancel();
  await polled.promise;
  await nextTick();
  saving.resolve();
  expect(await statesAtTheEnd).toEqual(['canceled']);
});
