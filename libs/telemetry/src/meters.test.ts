import { MeterProvider } from '@opentelemetry/sdk-metrics';
import { MOST_SERIES } from './contract/metrics';
import { count, createInstruments } from './meters';
import { ScrapeServer } from './scrape';

test('past its limit of series a metric counts on, under _OTHER, and takes no fact that is not its label', async () => {
  const reader = new ScrapeServer();
  const views = [{ instrumentName: '*', aggregationCardinalityLimit: 2 * MOST_SERIES }];
  const provider = new MeterProvider({ readers: [reader], views });
  createInstruments(provider.getMeter('moim'));
  for (const workflow of ['a/b@1', 'a/b@2', 'not a name'])
    count('sandboxStarts', { workflow, taskId: workflow });
  for (let index = 2; index < MOST_SERIES + 50; index++) count('sandboxStarts', { workflow: `a/${index}` });

  const [{ metrics }] = (await reader.collect()).resourceMetrics.scopeMetrics;
  const { dataPoints } = metrics.find(({ descriptor }) => descriptor.name === 'moim.sandbox.starts');
  await provider.shutdown();
  expect(dataPoints).toHaveLength(MOST_SERIES);
  expect(dataPoints.slice(0, 2).map(({ attributes, value }) => [attributes, value])).toEqual([
    [{ 'moim.workflow': 'a/b@test' }, 2],
    [{ 'moim.workflow': '_OTHER' }, 51],
  ]);
});
