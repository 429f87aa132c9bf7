import { rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { killProcessesMentioning } from '@moim/machine';
import { freePort, Installation } from '@moim/testing';
import { Program } from './programs';

const KEY = 'k'.repeat(32);

/** The settings of a gateway that listens on this port, and on a free one for gRPC. */
async function addressesAt(port: number) {
  const grpcPort = await freePort();
  return {
    MOIM_PORT: String(port),
    MOIM_PUBLIC_URL: `http://127.0.0.1:${port}`,
    MOIM_GRPC_PORT: String(grpcPort),
    MOIM_GRPC_PUBLIC_ADDRESS: `127.0.0.1:${grpcPort}`,
  };
}

/** The three services on stores that the test has set up, started as Compose or the chart would. */
export class Services extends Installation {
  readonly run = { gatewayUrls: [''], adminUrl: '', adminToken: 'a'.repeat(32) };
  private readonly programs: Program[] = [];
  private env: NodeJS.ProcessEnv;

  get logs(): string {
    return this.programs.map(({ output }) => output).join('');
  }

  async start(stores: NodeJS.ProcessEnv): Promise<void> {
    const [gateway, admin] = [await freePort(), await freePort()];
    const gatewayUrl = (this.run.gatewayUrls[0] = `http://127.0.0.1:${gateway}`);
    this.run.adminUrl = `http://127.0.0.1:${admin}`;
    const { MOIM_PYTHON, MOIM_UV, MOIM_BWRAP, NODE_COMPILE_CACHE } = process.env;
    this.env = {
      ...{ MOIM_PYTHON, MOIM_UV, MOIM_BWRAP, NODE_COMPILE_CACHE },
      ...{ MOIM_SERVICE_KEY: KEY, MOIM_ENCRYPTION_KEY: KEY, MOIM_SANDBOX_KEY: KEY },
      ...{ MOIM_PUBLIC_URL: gatewayUrl, MOIM_GATEWAY_URL: gatewayUrl, MOIM_SANDBOX_GATEWAY_URL: gatewayUrl },
      MOIM_PORT: '0',
      MOIM_GRPC_PORT: '0',
      MOIM_ADMIN_TOKEN: this.run.adminToken,
      MOIM_SANDBOX_DRIVER: 'local',
      MOIM_SANDBOX_DIR: join(this.folder, 'sandboxes'),
      MOIM_RUNNER_DIR: resolve('apps/sandbox'),
      ...stores,
    };
    const all = [
      this.add('gateway', await addressesAt(gateway)),
      this.add('admin-api', { MOIM_PORT: String(admin) }),
      this.add('task-worker'),
    ];
    await Promise.all([this.ledger.start(), ...all.map((each) => each.says(/"ready"/))]);
  }

  /** One more process of a service. */
  add(service: string, env?: NodeJS.ProcessEnv): Program {
    this.programs.push(
      new Program([process.execPath, resolve('dist', service, 'main.js')], { ...this.env, ...env }),
    );
    return this.programs.at(-1);
  }

  /** One more process of a service, once it listens on a port of its own. */
  async addListening(service: string, env?: NodeJS.ProcessEnv) {
    const port = await freePort();
    const url = `http://127.0.0.1:${port}`;
    const own = service === 'gateway' ? await addressesAt(port) : { MOIM_PORT: String(port) };
    return { url, program: await this.add(service, { ...own, ...env }).says(/"ready"/) };
  }

  async dispose(): Promise<void> {
    this.ledger.stop();
    await Promise.all(this.programs.map((program) => program.stop()));
    await killProcessesMentioning(this.folder);
    rmSync(this.folder, { recursive: true, force: true });
  }
}
