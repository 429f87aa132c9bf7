/** What a task's past costs: its streamed chunks at each read, and its earlier turns at each new one. */
import { type Agent, firstText, present, python, stateOf } from '@moim/testing/harness';
import { compare, type Comparison, report, SAMPLES } from './comparing';
import { startMoim } from './hosts';
import { check } from './load';

const ROUNDS = 5;
const CHUNKS = 10_000;
const TURNS = 500;

const TALKER = python`
  async def run(data):
      if data["question"] == "whole":
          yield "word " * ${CHUNKS}
      elif data["question"] == "chunks":
          for _ in range(${CHUNKS}):
              yield "word "
      else:
          yield {"event": "result", "data": {"text": "And then?", "a2a_status": "input-required"}}
`;

async function measureReads(agent: Agent): Promise<void> {
  const read = (id: string) => async () =>
    check(firstText((await agent.get(id)).artifacts?.[0])?.length === 5 * CHUNKS, 'a response');
  const rounds: Comparison[] = [];
  while (rounds.length <= ROUNDS) {
    const [whole, chunked] = [await agent.send('whole'), await agent.send('chunks')];
    rounds.push(await compare(read(whole.id), read(chunked.id)));
  }
  console.log('GetTask, of the same text');
  report(rounds.slice(1), ['Sent whole', `Streamed in ${CHUNKS} chunks`], 1.5);
}

/** The caller asks for no history, which would make the answer itself a hundred times as long. */
async function measureTurns(agent: Agent): Promise<void> {
  async function turn(taskId?: string): Promise<string> {
    const params = { message: agent.message('Go on', { taskId }), configuration: { historyLength: 0 } };
    const { task } = present((await agent.rpc('SendMessage', params)).result, "a turn's result");
    check(stateOf(task) === 'input-required', 'a question');
    return task.id;
  }
  const rounds: Comparison[] = [];
  while (rounds.length < ROUNDS) {
    const id = await turn();
    for (let turns = 1; turns < TURNS - SAMPLES / 2; turns++) await turn(id);
    rounds.push(await compare(turn, () => turn(id)));
  }
  console.log('A blocking SendMessage');
  report(rounds, ["A task's first turn", `Its turns around ${TURNS}`], 2);
}

export async function measureLongTasks(stack: AsyncDisposableStack): Promise<void> {
  const agent = await (await startMoim(stack)).deploy(TALKER);
  await measureReads(agent);
  await measureTurns(agent);
}
