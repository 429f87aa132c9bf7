import { type Agent, python, textOf } from '@moim/testing';

/** Answers with what it has been told of its customer. */
export const WHO = python`
  import json

  def run(data):
      return json.dumps({key: data["a2a"][key] for key in ("caller", "user", "chain")})
`;

export const whoIs = async (agent: Agent, ...rest: [fields?: object, options?: object]) =>
  JSON.parse(textOf(await agent.send('who', ...rest)));

/** The status of a call, and why it was refused. */
export async function refusalOf(agent: Agent, options?: object): Promise<string> {
  const { status, error } = await agent.rpc('ListTasks', {}, options);
  return error ? `${status} ${error.message.replace(/^[\w ]+: /, '')}` : String(status);
}
