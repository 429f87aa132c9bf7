/** A step's calls to a model, and the spans that it makes with OpenTelemetry. */
import { json } from 'node:stream/consumers';
import { python, textOf, until } from '@moim/testing';
import { listen } from '@moim/testing/servers';
import { expectSum, indexed, newTrace } from '../backend';
import { backend, echo, moim } from './platform';
import { calls, indented, named, sent } from './trees';

const PRIVATE = 'kim-110-234-567890';

/** Streams as OpenAI does, which reports the counts only if it is asked to. */
const startModel = () =>
  listen(async (request, response) => {
    const { model, stream_options: options }: any = await json(request);
    if (model === PRIVATE) return void response.writeHead(404).end();
    const usage = {
      prompt_tokens: 1200,
      completion_tokens: 34,
      prompt_tokens_details: { cached_tokens: 1000 },
    };
    const chunks = [
      { choices: [{ delta: { content: PRIVATE } }] },
      ...(options?.include_usage ? [{ choices: [], usage }] : []),
    ];
    response.setHeader('content-type', 'text/event-stream');
    response.end(chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`).join(''));
  });

test("model calls and a step's own spans are in the trace, the metrics and the timeline, without a word of the customer's", async () => {
  const agent = await moim.deploy(
    python`
      import json, os, httpx
      from opentelemetry import propagate, trace

      tracer = trace.get_tracer("shop")
      left_open = []

      def ask(model, question):
          body = {"model": model, "stream": True, "messages": [{"role": "user", "content": question}]}
          request = httpx.Request("POST", "${await startModel()}/v1/chat/completions", json=body)
          return httpx.Client().send(request, stream=True)

      def run(data):
          question, model = data["question"], os.environ["OPENAI_MODEL"]
          with tracer.start_as_current_span("plan", attributes={"question": question}):
              chunks = [json.loads(line[5:]) for line in ask(model, question).iter_lines() if line]
              headers = {"Authorization": "Bearer ${echo.token}"}
              propagate.inject(headers)
              params = {"message": {"parts": [{"type": "text", "text": "hi"}]}}
              httpx.post("${echo.url}", json={"jsonrpc": "2.0", "method": "tasks/send", "params": params}, headers=headers)
          with tracer.start_as_current_span(question):
              ask(question, question).close()
          left_open.append(ask(model, question))
          return "".join(chunk["choices"][0]["delta"]["content"] for chunk in chunks)
    `,
    { files: { 'requirements.txt': 'opentelemetry-api\n' }, secrets: { OPENAI_MODEL: 'bank/small-1' } },
  );
  const trace = newTrace();
  const task = await agent.send(PRIVATE, {}, trace);
  expect(textOf(task)).toBe(PRIVATE);

  const planned = indented(`chat bank/small-1 →\n${calls('SendMessage', sent())}`);
  const spans = await backend.expectTree(
    trace,
    sent('SendMessage', `step_span\n${planned}\nstep_span\n  chat → 404\nchat bank/small-1 →`),
  );
  expect(named(spans, 'chat bank/small-1')[0].attributes).toMatchObject({
    'a2a.task.id': task.id,
    'gen_ai.operation.name': 'chat',
    'gen_ai.provider.name': 'openai',
    'gen_ai.request.model': 'bank/small-1',
    'gen_ai.usage.input_tokens': 1200,
    'gen_ai.usage.cache_read.input_tokens': 1000,
    'gen_ai.usage.output_tokens': 34,
    'moim.model.first_token_ms': expect.any(Number),
  });
  const labels = [`default/${agent.name}`, 'bank/small-1'];
  await expectSum(moim, 34, 'gen_ai_client_token_usage_sum', ...labels, 'output');
  await expectSum(moim, 1, 'gen_ai_client_token_usage_bucket', ...labels, 'input', '1024');
  await expectSum(moim, 1, 'gen_ai_client_operation_time_to_first_chunk_seconds_count', ...labels);
  await expectSum(moim, 1, 'gen_ai_client_operation_duration_seconds_count', labels[0], '_OTHER', '404');
  expect(backend.bodies.join()).not.toContain(PRIVATE);

  await until(async () => (await indexed(moim, trace)).length === spans.length);
  expect((await indexed(moim, trace)).flatMap(({ faults = [] }) => faults)).toEqual([]);
  const { stdout } = await moim.cli(['trace', task.id]);
  expect(stdout.match(/(?<=s {4}) *(span|model) .*/g)).toEqual([
    'span plan',
    expect.stringMatching(/^ {2}model bank\/small-1: 1,200 tokens in, 34 out, the first after [\d.]+ m?s$/),
    'span (unnamed)',
    '  model (unnamed) (failed: 404)',
    'model bank/small-1 (cut off): about 9 tokens in, 0 out',
  ]);
});
