import { type Platform, textOf } from '@moim/testing';

/** A step that answers with this text. */
export const saying = (text: string) => `def run(data):\n    return "${text}"\n`;

/** A step that answers with the value of this Python expression, as JSON. */
export const showing = (expression: string) =>
  `import glob, json, os\ndef run(data):\n    return json.dumps(${expression})\n`;

/** What the workflow of that name answers now. */
export async function answerOf(moim: Platform, name: string): Promise<string | undefined> {
  const [{ id }] = (await moim.admin('GET', `workflows?name=${name}`)).workflows;
  return textOf(await (await moim.agent(id)).send('hi'));
}
