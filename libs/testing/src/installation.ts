import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Answer } from '@moim/admin-client';
import { Agent } from './agent';
import { Ledger } from './ledger';
import { until } from './until';

type Deployment = Answer<'getDeployment'>;

interface WorkflowOptions {
  name?: string;
  manifest?: { users?: object; [key: string]: unknown };
  sandbox?: object;
  files?: Record<string, string>;
  secrets?: Record<string, string>;
}

/** Of every member that `member` makes. */
export const PASSWORD = 'correct horse 배터리 staple';

/** A running Moim, used through its CLI and its APIs wherever it runs. */
export abstract class Installation {
  readonly folder = mkdtempSync(join(tmpdir(), 'moim-test-'));
  readonly ledger = new Ledger();
  /** How the CLI finds it, if not by itself. */
  protected cliEnv: Record<string, string> = {};
  private workflows = 0;

  abstract get run(): { gatewayUrls: string[]; adminUrl: string; adminToken: string };

  spawn(args: string[], env?: Record<string, string | undefined>) {
    const child = spawn(process.execPath, ['--', resolve('dist/cli/main.js'), ...args], {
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
    for (const name of ['stdout', 'stderr'] as const)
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
  async json(args: string[], stdin?: string, env?: Record<string, string>): Promise<any> {
    const { status, stdout, stderr } = await this.cli([...args, '--json'], { stdin, env });
    if (status !== 0) throw new Error(stderr);
    return JSON.parse(stdout);
  }

  admin(method: string, path: string, body?: unknown): Promise<any> {
    return this.as(this.run.adminToken)(method, path, body);
  }

  /** A client of the admin API with that token, or with none. */
  as(token: string | null) {
    return async (method: string, path: string, body?: unknown): Promise<any> => {
      const response = await fetch(`${this.run.adminUrl}/api/admin/${path}`, {
        method,
        headers: token === null ? {} : { authorization: `Bearer ${token}` },
        body: JSON.stringify(body),
        redirect: 'manual',
      });
      const isJson = response.headers.get('content-type')?.startsWith('application/json;');
      return {
        status: response.status,
        ...(isJson ? ((await response.json()) as object) : { text: await response.text() }),
      };
    };
  }

  /** Makes a member with these roles, by tenant, and resolves to their session's token. */
  async member(name: string, roles: Record<string, string | object> = {}): Promise<string> {
    const { code } = await this.admin('POST', 'members', { name });
    for (const [tenant, role] of Object.entries(roles)) {
      const standing = typeof role === 'string' ? { role } : role;
      const { message } = await this.admin('PUT', `tenants/${tenant}/roles/member:${name}`, standing);
      if (message) throw new Error(message);
    }
    return (await this.as(null)('POST', 'login/invitation', { code, password: PASSWORD })).token;
  }

  /** The body that saves or deploys `main.py` beside `ledger.py`. */
  upload(
    code: string,
    { name = `agent-${++this.workflows}`, manifest, sandbox, files, secrets }: WorkflowOptions = {},
  ) {
    // A test that polls as a customer would meet the default limit on a fast machine.
    const users = manifest?.users && { rateLimit: 1_000_000, ...manifest.users };
    const all = {
      'moim.yaml': JSON.stringify({ name, a2a: {}, sandbox, ...manifest, users }),
      'main.py': code,
      'ledger.py': this.ledger.module,
      ...files,
    };
    const encoded = Object.entries(all).map(([path, text]) => ({
      path,
      content: Buffer.from(text).toString('base64'),
    }));
    return { files: encoded, secrets };
  }

  async submit(code: string, options?: WorkflowOptions): Promise<Deployment> {
    const { deployment, message } = await this.admin('POST', 'deployments', this.upload(code, options));
    if (!deployment) throw new Error(message);
    return deployment;
  }

  /** Resolves to the deployment once the condition holds for it: by default, when it is active or has failed. */
  follow(
    { workflowId, id }: Deployment,
    condition = ({ state }: Deployment) => !/pending|ready/.test(state),
  ) {
    return until(async () => {
      const now: Deployment = await this.admin('GET', `workflows/${workflowId}/deployments/${id}`);
      return condition(now) ? now : undefined;
    });
  }

  async rollOut(code: string, options?: WorkflowOptions) {
    return this.follow(await this.submit(code, options));
  }

  describe({ workflowId }: Agent): Promise<Answer<'getWorkflow'>> {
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

  /** Approves, revokes or rotates the grant between two workflows, each as `tenant/name`. */
  async decide(verb: string, caller: string, callee: string) {
    const find = async () =>
      (await this.admin('GET', 'grants')).grants.find(
        (each: Answer<'listGrants'>['grants'][number]) => each.caller === caller && each.callee === callee,
      );
    const { message } = await this.admin('POST', `grants/${(await find()).id}/${verb}`);
    if (message) throw new Error(message);
    await until(async () => (await find()).delivered);
  }

  async workflowLogs(agent: Agent): Promise<any[]> {
    return (await this.admin('GET', `workflows/${agent.workflowId}/logs?limit=1000`)).lines;
  }
}
