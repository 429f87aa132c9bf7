import { execFile, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createReadStream, existsSync } from 'node:fs';
import { mkdir, open, readdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { commandLineOf, killProcessesMentioning, processesMentioning, signalProcess } from '@moim/machine';
import { logRetried } from '@moim/service';
import { imageFor, type Listing, SandboxDriver, type SandboxInstance, type SandboxSpec } from '../driver';
import { isSupervisor, markerOf, prepareCommand, type SandboxCommand } from './command';
import { forgetStart, readStart, unlessAbsent, whileStarting } from './starts';
import type { LocalDriverSettings } from '../../driver-settings/local';

const NAME = /^[\da-f-]{36}\.[\da-f]{6}$/;

const deploymentOf = (name: string) => name.slice(0, name.indexOf('.'));

const staying = (sandboxes: SandboxInstance[]) => sandboxes.filter(({ leaving }) => !leaving);

/**
 * Sandboxes as detached processes on this machine. Each has a folder, which is all the state there is, so that
 * every worker sees the same ones.
 */
export class LocalDriver extends SandboxDriver {
  readonly isolates: boolean;
  private pids = new Map<string, number | undefined>();
  /** The running ones that this worker has started. It hears of their exit, so no listing need look them up. */
  private readonly children = new Map<string, number | undefined>();

  private constructor(
    private readonly root: string,
    private readonly settings: LocalDriverSettings,
    /** By Python. */
    private readonly commands: Map<string, (name: string, folder: string) => SandboxCommand>,
  ) {
    super();
    this.isolates = settings.MOIM_BWRAP !== undefined;
  }

  static async create(settings: LocalDriverSettings): Promise<LocalDriver> {
    await mkdir(settings.MOIM_SANDBOX_DIR, { recursive: true, mode: 0o700 });
    const pythons = new Set([
      settings.MOIM_PYTHON,
      ...settings.MOIM_SANDBOX_IMAGES.flatMap(({ python }) => python ?? []),
    ]);
    const commands = [...pythons].map(
      async (python) => [python, await prepareCommand(settings, python)] as const,
    );
    return new LocalDriver(settings.MOIM_SANDBOX_DIR, settings, new Map(await Promise.all(commands)));
  }

  async list(isConnected?: (name: string) => boolean): Promise<Listing> {
    const asOf = performance.now();
    const names = await this.names();
    const inspected = names.map((name) => this.inspect(name, isConnected?.(name) === true));
    const sandboxes = (await Promise.all(inspected)).filter((each) => each !== undefined);
    this.pids = new Map(names.map((name) => [name, this.pids.get(name)]));
    // A dead one counts until it is discarded, so that its death is seen before it is replaced.
    const groups = [...Map.groupBy(sandboxes, ({ deploymentId }) => deploymentId)].map(
      ([id, own]) => [id, { replicas: staying(own).length }] as const,
    );
    return { asOf, sandboxes, groups: new Map(groups) };
  }

  lookAgain(): void {
    this.emit('change');
  }

  async ensure(spec: SandboxSpec): Promise<void> {
    const existing = (await this.namesOf(spec.deploymentId)).filter((name) => !this.isLeaving(name));
    const isSpare = (name: string) => Number(spec.spare?.includes(name) ?? false);
    existing.sort((one, other) => isSpare(one) - isSpare(other));
    for (const name of existing.slice(spec.replicas)) await this.dismiss(name);
    for (let count = existing.length; count < spec.replicas; count++) {
      const name = `${spec.deploymentId}.${randomBytes(3).toString('hex')}`;
      await whileStarting(join(this.root, name), () => this.start(name, spec));
    }
  }

  /** A local sandbox has the host's network. */
  closeIndex(): Promise<void> {
    return Promise.resolve();
  }

  async discard(name: string): Promise<void> {
    await killProcessesMentioning(markerOf(name));
    // Out of the list first: a step can leave files that take long to delete, or cannot be.
    const trash = join(this.root, `${name}.gone`);
    await rename(join(this.root, name), trash).catch(unlessAbsent);
    await forgetStart(join(this.root, name));
    // In a process of its own, because Node's would fill the thread pool that every other sandbox's start needs.
    promisify(execFile)('rm', ['-rf', '--', trash]).catch(logRetried("deleting a sandbox's files"));
  }

  async remove(deploymentId: string): Promise<void> {
    await Promise.all((await this.namesOf(deploymentId)).map((name) => this.discard(name)));
  }

  close(): Promise<void> {
    return Promise.resolve();
  }

  private async names(): Promise<string[]> {
    return (await readdir(this.root)).filter((name) => NAME.test(name));
  }

  private async namesOf(deploymentId: string): Promise<string[]> {
    return (await this.names()).filter((name) => deploymentOf(name) === deploymentId);
  }

  private isLeaving(name: string): boolean {
    return existsSync(join(this.root, name, 'leaving'));
  }

  /** Undefined for a folder whose worker has died before it could start the process. That is no failed start. */
  private async inspect(name: string, isConnected: boolean): Promise<SandboxInstance | undefined> {
    // In this order, a start that ends meanwhile is not taken for a death.
    const start = isConnected ? 'over' : await readStart(join(this.root, name));
    const isAlive = isConnected || start === 'under way' || (await this.hasProcess(name));
    if (!isAlive && start === 'abandoned') return this.discard(name).then(() => undefined);
    return {
      name,
      deploymentId: deploymentOf(name),
      address: { path: join(this.root, name, 'box', 'runner.sock') },
      leaving: this.isLeaving(name),
      death: isAlive ? undefined : { lastWords: await this.lastWords(name) },
    };
  }

  private async start(name: string, spec: SandboxSpec): Promise<void> {
    const { MOIM_SANDBOX_IMAGES, MOIM_PYTHON } = this.settings;
    const commandFor = this.commands.get(imageFor(spec, MOIM_SANDBOX_IMAGES)?.python ?? MOIM_PYTHON);
    if (!commandFor) throw new Error('Every Python has a command.');
    const box = join(this.root, name, 'box');
    await mkdir(box, { recursive: true });
    const { program, args, cwd, env } = commandFor(name, box);
    const errors = await open(join(this.root, name, 'stderr'), 'w');
    try {
      const child = spawn(program, args, {
        cwd,
        env: { ...env, MOIM_SANDBOX_CREDENTIAL: spec.credential },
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

  private async hasProcess(name: string): Promise<boolean> {
    const pid = this.children.get(name) ?? (await this.findProcess(name));
    this.pids.set(name, pid);
    return pid !== undefined;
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
