import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createReadStream, existsSync } from 'node:fs';
import { mkdir, open, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { commandLineOf, killProcessesMentioning, processesMentioning, signalProcess } from '@moim/machine';
import { logRetried } from '@moim/service';
import { type Listing, SandboxDriver, type SandboxInstance, type SandboxSpec } from '../driver';
import { isSupervisor, markerOf, prepareCommand, type SandboxCommand } from './command';
import type { LocalDriverSettings } from './settings';

const NAME = /^([\da-f-]{36})\.[\da-f]{6}$/;

const staying = (sandboxes: SandboxInstance[]) => sandboxes.filter(({ leaving }) => !leaving);

/**
 * Sandboxes as detached processes on this machine. Each has a folder, which is all the state there is, so that
 * every worker sees the same ones.
 */
export class LocalDriver extends SandboxDriver {
  private pids = new Map<string, number>();
  /** The running ones that this worker has started. It hears of their exit, so no listing need look them up. */
  private readonly children = new Map<string, number | undefined>();

  private constructor(
    private readonly root: string,
    private readonly commandFor: (name: string, folder: string) => SandboxCommand,
    readonly isolates: boolean,
  ) {
    super();
  }

  static async create(settings: LocalDriverSettings): Promise<LocalDriver> {
    await mkdir(settings.MOIM_SANDBOX_DIR, { recursive: true, mode: 0o700 });
    return new LocalDriver(
      settings.MOIM_SANDBOX_DIR,
      await prepareCommand(settings),
      settings.MOIM_BWRAP !== undefined,
    );
  }

  async list(): Promise<Listing> {
    const asOf = performance.now();
    const sandboxes: SandboxInstance[] = [];
    const pids = new Map<string, number>();
    for (const name of await readdir(this.root)) {
      const deploymentId = NAME.exec(name)?.[1];
      if (deploymentId === undefined) continue;
      const pid = this.children.get(name) ?? (await this.findProcess(name));
      if (pid !== undefined) pids.set(name, pid);
      sandboxes.push({
        name,
        deploymentId,
        address: { path: join(this.root, name, 'box', 'runner.sock') },
        leaving: existsSync(join(this.root, name, 'leaving')),
        death: pid ? undefined : { lastWords: await this.lastWords(name) },
      });
    }
    this.pids = pids;
    // A dead one counts until it is discarded, so that its death is seen before it is replaced.
    const groups = [...Map.groupBy(sandboxes, ({ deploymentId }) => deploymentId)].map(
      ([id, own]) => [id, { replicas: staying(own).length }] as const,
    );
    return { asOf, sandboxes, groups: new Map(groups) };
  }

  async ensure(spec: SandboxSpec): Promise<void> {
    const existing = staying(await this.sandboxesOf(spec.deploymentId));
    for (const { name } of existing.slice(spec.replicas)) await this.dismiss(name);
    for (let count = existing.length; count < spec.replicas; count++) await this.start(spec);
  }

  /** A local sandbox has the host's network. */
  closeIndex(): Promise<void> {
    return Promise.resolve();
  }

  async discard(name: string): Promise<void> {
    await killProcessesMentioning(markerOf(name));
    // Out of the list first: a step can leave files that take long to delete, or cannot be.
    const trash = join(this.root, `${name}.gone`);
    await rename(join(this.root, name), trash).catch((error: unknown) => {
      if (!(error instanceof Error && 'code' in error && error.code === 'ENOENT')) throw error;
    });
    rm(trash, { recursive: true, force: true }).catch(logRetried("deleting a sandbox's files"));
  }

  async remove(deploymentId: string): Promise<void> {
    for (const { name } of await this.sandboxesOf(deploymentId)) await this.discard(name);
  }

  close(): Promise<void> {
    return Promise.resolve();
  }

  private async sandboxesOf(deploymentId: string): Promise<SandboxInstance[]> {
    return (await this.list()).sandboxes.filter((each) => each.deploymentId === deploymentId);
  }

  private async start({ deploymentId, credential }: SandboxSpec): Promise<void> {
    const name = `${deploymentId}.${randomBytes(3).toString('hex')}`;
    const box = join(this.root, name, 'box');
    await mkdir(box, { recursive: true });
    const { program, args, cwd, env } = this.commandFor(name, box);
    const errors = await open(join(this.root, name, 'stderr'), 'w');
    try {
      const child = spawn(program, args, {
        cwd,
        env: { ...env, MOIM_SANDBOX_CREDENTIAL: credential },
        detached: true,
        stdio: ['ignore', 'ignore', errors.fd],
      });
      child.unref();
      child.once('spawn', () => this.children.set(name, child.pid));
      child.once('exit', () => this.children.delete(name));
      await once(child, 'spawn');
    } catch (error) {
      // It is then listed as dead, and this is the cause that the owner sees.
      await errors.write(String(error));
    } finally {
      await errors.close();
    }
  }

  /** Bubblewrap passes no signal on, so this one goes to the runner itself. */
  private async dismiss(name: string): Promise<void> {
    for (const pid of await processesMentioning(markerOf(name))) {
      if (isSupervisor(await commandLineOf(pid))) signalProcess(pid, 'SIGTERM');
    }
    await writeFile(join(this.root, name, 'leaving'), '');
  }

  private async findProcess(name: string): Promise<number | undefined> {
    const known = this.pids.get(name);
    if (known !== undefined && (await commandLineOf(known)).includes(markerOf(name))) return known;
    return (await processesMentioning(markerOf(name)))[0];
  }

  private async lastWords(name: string): Promise<string> {
    const errors = createReadStream(join(this.root, name, 'stderr'), { end: 8191 });
    return (await text(errors).catch(() => '')).trim();
  }
}
