import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Agent } from './agent';
import { Ledger } from './ledger';
import { until } from './until';

interface WorkflowOptions {
  name?: string;
  manifest?: object;
  sandbox?: object;
  files?: Record<string, string>;
  secrets?: Record<string, string>;
}

/** A running Moim, used through its CLI and its APIs wherever it runs. */
export abstract class Installation {
  readonly folder = mkdtempSync(join(tmpdir(), 'moim-test-'));
  readonly ledger = new Ledger();
  /** How the CLI finds it, if not by itself. */
  protected cliEnv: Record<string, string> = {};
  private workflows = 0;

  abstract get run(): { gatewayUrls: string[]; adminUrl: string; adminToken: string };

  spawn(args: string[], env?: Record<string, string | undefined>) {
    const child: ChildProcess = spawn(process.execPath, ['--', resolve('dist/cli/main.js'), ...args], {
      cwd: this.folder,
      env: {
        ...process.env,
        XDG_STATE_HOME: this.folder,
        MOIM_URL: undefined,
        MOIM_TOKEN: undefined,
        ...this.cliEnv,
        ...env,
      },
    });
    const output = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr'])
      child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
    return { child, output, exited: once(child, 'close').then(([status]) => ({ status, ...output })) };
  }

  cli(
    args: string[],
    { stdin = '', env }: { stdin?: string; env?: Record<string, string | undefined> } = {},
  ) {
    const { child, exited } = this.spawn(args, env);
    child.stdin.on('error', () => undefined).end(stdin);
    return exited;
  }

  /** Runs a command that must succeed, and returns what `--json` prints. */
  async json(args: string[], stdin?: string): Promise<any> {
    const { status, stdout, stderr } = await this.cli([...args, '--json'], { stdin });
    if (status !== 0) throw new Error(stderr);
    return JSON.parse(stdout);
  }

  async admin(method: string, path: string, body?: unknown): Promise<any> {
    const { adminUrl, adminToken } = this.run;
    const headers = { authorization: `Bearer ${adminToken}` };
    const response = await fetch(`${adminUrl}/api/admin/${path}`, {
      method,
      headers,
      body: JSON.stringify(body),
    });
    return { status: response.status, ...(await response.json()) };
  }

  /** Asks for a deployment of `main.py` beside `ledger.py`. */
  async submit(
    code: string,
    { name = `agent-${++this.workflows}`, manifest, sandbox, files, secrets }: WorkflowOptions = {},
  ) {
    const all = {
      'moim.yaml': JSON.stringify({ name, a2a: {}, sandbox, ...manifest }),
      'main.py': code,
      'ledger.py': this.ledger.module,
      ...files,
    };
    const encoded = Object.entries(all).map(([path, text]) => ({
      path,
      content: Buffer.from(text).toString('base64'),
    }));
    const { deployment, message } = await this.admin('POST', 'deployments', { files: encoded, secrets });
    if (!deployment) throw new Error(message);
    return deployment;
  }

  /** Resolves to the deployment once the condition holds for it: by default, when it is active or has failed. */
  follow({ workflowId, id }, condition = ({ state }: any) => !/pending|ready/.test(state)) {
    return until(async () => {
      const now = await this.admin('GET', `workflows/${workflowId}/deployments/${id}`);
      return condition(now) ? now : undefined;
    });
  }

  async rollOut(code: string, options?: WorkflowOptions) {
    return this.follow(await this.submit(code, options));
  }

  describe({ workflowId }: Agent) {
    return this.admin('GET', `workflows/${workflowId}`);
  }

  async deploy(code: string, options?: WorkflowOptions): Promise<Agent> {
    const { workflowId, problem } = await this.rollOut(code, options);
    if (problem) throw new Error(JSON.stringify(problem));
    return this.agent(workflowId);
  }

  /** A client with a new key. */
  async agent(workflowId: number, key: object = {}): Promise<Agent> {
    const { name, cardId } = await this.admin('GET', `workflows/${workflowId}`);
    const { token, message } = await this.admin('POST', `workflows/${workflowId}/keys`, key);
    if (!token) throw new Error(message);
    return new Agent(this.run.gatewayUrls, name, workflowId, cardId, token);
  }

  async workflowLogs(agent: Agent): Promise<any[]> {
    return (await this.admin('GET', `workflows/${agent.workflowId}/logs?limit=1000`)).lines;
  }
}
