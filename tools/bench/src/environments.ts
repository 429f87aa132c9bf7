/** A workflow with heavy packages loses its sandbox, while there is no package index. */
import { join } from 'node:path';
import { type Agent, type Platform, python, textOf, until, writeFolder } from '@moim/testing/harness';
import { closeServers, listen } from '@moim/testing/servers';
import { ECHO } from '@moim/testing/steps';
import { z } from 'zod';
import { timed } from './comparing';
import { judge, show } from './figures';
import { startMoim } from './hosts';
import { check } from './load';

const ROUNDS = 5;
const REQUIREMENTS = 'langchain\nlangchain-openai\npandas\npyarrow\nscikit-learn\n';

const HEAVY = python`
  import hashlib, pathlib, sysconfig, time

  began = time.perf_counter()
  import langchain.agents, langchain_openai, pandas, sklearn.ensemble
  import_seconds = time.perf_counter() - began

  def run(data):
      if data["question"] == "imports":
          return str(import_seconds)
      packages = pathlib.Path(sysconfig.get_path("purelib"))
      paths = sorted(path for path in packages.rglob("*") if path.is_file() and path.name != "moim-paths.pth")
      digest = hashlib.sha256()
      for path in paths:
          digest.update(path.read_bytes())
      return f"{len(paths)} files, {sum(path.stat().st_size for path in paths) / 1e6:.0f} MB, {digest.hexdigest()}"
`;

/** From the kill of its sandbox to the answer of the next. */
async function secondsToReturn(platform: Platform, agent: Agent): Promise<number> {
  const lost = await platform.sandboxesOf(agent);
  const milliseconds = await timed(async () => {
    await platform.killSandboxes(agent);
    await until(async () => (await platform.sandboxesOf(agent)).some((name) => !lost.includes(name)));
    await agent.send('imports');
  });
  return milliseconds / 1000;
}

export async function measureEnvironments(stack: AsyncDisposableStack): Promise<void> {
  const env: Record<string, string> = {};
  const platform = await startMoim(stack, env);
  const files = { 'moim.yaml': 'name: heavy\na2a: {}\n', 'main.py': HEAVY, 'requirements.txt': REQUIREMENTS };
  const folder = await writeFolder(join(platform.folder, 'heavy'), files);
  const { workflowId } = z.object({ workflowId: z.number() }).parse(await platform.json(['deploy', folder]));
  const installed = textOf(await (await platform.agent(workflowId)).send('bytes'));

  await platform.stop();
  env.MOIM_PYTHON_INDEX_URL = await listen((_, response) => void response.writeHead(503).end());
  stack.defer(closeServers);
  await platform.start();
  const [heavy, echo] = [await platform.agent(workflowId), await platform.deploy(ECHO)];
  await heavy.send('imports');
  const [returns, imports, echoes]: [number[], number[], number[]] = [[], [], []];
  const shares: number[] = [];
  while (shares.length < ROUNDS) {
    const [whole, bare] = [await secondsToReturn(platform, heavy), await secondsToReturn(platform, echo)];
    const importing = Number(textOf(await heavy.send('imports')));
    returns.push(whole);
    imports.push(importing);
    echoes.push(bare);
    shares.push(whole / (1.3 * importing + bare));
  }
  const now = textOf(await heavy.send('bytes'));
  check(now === installed, now);

  console.log(`From the loss of a sandbox to an answer, with no index. The packages stay ${installed}`);
  show('The heavy workflow, in seconds', returns);
  show('Its imports, in seconds', imports);
  show('An echo workflow, in seconds', echoes);
  judge('The first, to 1.3 times the second plus the third', shares, 'at most', 1);
}
