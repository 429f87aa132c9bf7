import { randomUUID } from 'node:crypto';
import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import { fileOption, partsOf } from '../files/attaching';
import { saveFiles, saveOption } from './saving';
import { CliError, progress, result } from '../output';
import { answerOf, nameOf, openWorkflow, under } from '../platform/admin-api';
import { Agent } from './agent';
import { asksForInput, type Reply, reportReply, wentWrong } from './reply';
import { customerHeadersOf, userTokenOption } from './user-token';

async function chat(agent: Agent, contextId: string): Promise<Reply[]> {
  const interactive = process.stdin.isTTY;
  const lines = createInterface({ input: process.stdin, output: interactive ? process.stderr : undefined });
  let open = true;
  lines.on('close', () => (open = false)).on('SIGINT', () => process.exit(130));
  const prompt = () => {
    if (open && interactive) lines.prompt();
  };

  const replies: Reply[] = [];
  let taskId: string | undefined;
  prompt();
  for await (const line of lines) {
    try {
      if (line.trim() === '') continue;
      const reply = await agent.say([{ text: line }], { contextId, taskId });
      replies.push(reply);
      taskId = asksForInput(reply) ? reply.taskId : undefined;
      if (reply.state !== 'completed') progress(`(${reply.state})`);
      if (wentWrong(reply) && !interactive) process.exitCode = 1;
    } catch (error) {
      if (!interactive || !(error instanceof CliError)) throw error;
      progress(`moim: ${error.message}`);
      taskId = undefined;
    } finally {
      prompt();
    }
  }
  return replies;
}

interface ChatOptions {
  context?: string;
  userTokenFile?: string;
}

interface SendOptions extends ChatOptions {
  task?: string;
  file?: string[];
  save?: string;
}

async function send(reference: string, text: string | undefined, options: SendOptions): Promise<void> {
  if (text === undefined && !options.file) throw new CliError('Give a TEXT to send, or a --file.');
  const { api, workflow } = await openWorkflow(reference);
  const headers = await customerHeadersOf(options.userTokenFile);
  const agent = new Agent(api, workflow, headers);
  const parts = await partsOf(text, options.file, (name, body) =>
    answerOf(
      api.POST('/api/admin/workflows/{workflowId}/files', {
        params: { ...under(workflow), query: { name } },
        ...body,
        headers: { ...body.headers, ...headers },
      }),
    ),
  );
  const reply = await agent.say(parts, { taskId: options.task, contextId: options.context });
  const saved = options.save === undefined ? undefined : await saveFiles(api, reply, options.save);
  reportReply(reply, `moim send ${nameOf(workflow)} TEXT`, { saved });
}

export function addTalkCommands(program: Command): void {
  program
    .command('send')
    .description('send one message, and wait for the answer')
    .argument('<WORKFLOW>')
    .argument('[TEXT]', 'may be left out with --file')
    .option('--task <ID>', 'answer a task that waits for input')
    .option('--context <ID>', 'the conversation (default: a new one)')
    .addOption(fileOption())
    .addOption(saveOption())
    .addOption(userTokenOption())
    .action(send);

  program
    .command('chat')
    .description('hold a conversation: each line of stdin is a message')
    .argument('<WORKFLOW>')
    .option('--context <ID>', 'take up an earlier conversation')
    .addOption(userTokenOption())
    .action(async (reference: string, { context = randomUUID(), userTokenFile }: ChatOptions) => {
      const { api, workflow } = await openWorkflow(reference);
      const agent = new Agent(api, workflow, await customerHeadersOf(userTokenFile));
      progress(`Talking to ${nameOf(workflow)} in the conversation ${context}. Ctrl-D leaves.`);
      result(await chat(agent, context));
    });
}
