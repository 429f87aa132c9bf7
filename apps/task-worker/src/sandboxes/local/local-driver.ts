import { execFile, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createReadStream, existsSync, statSync } from 'node:fs';
import { mkdir, open, readdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { commandLineOf, killProcessesMentioning, processesMentioning, signalProcess } from '@moim/machine';
import { logRetried } from '@moim/service';
import { imageFor, type Listing, SandboxDriver, type SandboxInstance, type SandboxSpec } from '../driver';
import { isSupervisor, markerOf, prepareCommand, type SandboxCommand } from './command';
import type { LocalDriverSettings } from '../../driver-settings/local';

const NAME = /^[\da-f-]{36}\.[\da-f]{6}$/;

/** A sandbox's folder is made before its process. For this long, another worker may be between the two. */
const START_GAP_MS = 5000;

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
  /** Those that this worker has started or seen running. One of these without a process is surely dead. */
  private readonly begun = new Set<string>();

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
    const begun = new Set(this.begun);
    const names = await this.names();
    for (const name of begun.difference(new Set(names))) this.begun.delete(name);
    const sandboxes = await Promise.all(
      names.map((name) => this.inspect(name, isConnected?.(name) === true)),
    );
    this.pids = new Map(names.map((name) => [name, this.pids.get(name)]));
    // A dead one counts until it is discarded, so that its death is seen before it is replaced.
    const groups = [...Map.groupBy(sandboxes, ({ deploymentId }) => deploymentId)].map(
      ([id, own]) => [id, { replicas: staying(own).length }] as const,
    );
    return { asOf, sandboxes, groups: new Map(groups) };
  }

  async ensure(spec: SandboxSpec): Promise<void> {
    const existing = (await this.namesOf(spec.deploymentId)).filter((name) => !this.isLeaving(name));
    const isSpare = (name: string) => Number(spec.spare?.includes(name) ?? false);
    existing.sort((one, other) => isSpare(one) - isSpare(other));
    for (const name of existing.slice(spec.replicas)) await this.dismiss(name);
    for (let count = existing.length; count < spec.replicas; count++) {
      const name = `${spec.deploymentId}.${randomBytes(3).toString('hex')}`;
      await this.start(name, spec).finally(() => this.begun.add(name));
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
    await rename(join(this.root, name), trash).catch((error: unknown) => {
      if (!(error instanceof Error && 'code' in error && error.code === 'ENOENT')) throw error;
    });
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

  private isNew(name: string): boolean {
    const madeAt = statSync(join(this.root, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    return Math.abs(Date.now() - madeAt) < START_GAP_MS;
  }

  private async inspect(name: string, isConnected: boolean): Promise<SandboxInstance> {
    const mayBeStarting = !this.begun.has(name) && this.isNew(name);
    const isRunning = isConnected || (await this.hasProcess(name));
    if (isRunning) this.begun.add(name);
    return {
      name,
      deploymentId: deploymentOf(name),
      address: { path: join(this.root, name, 'box', 'runner.sock') },
      leaving: this.isLeaving(name),
      death: isRunning || mayBeStarting ? undefined : { lastWords: await this.lastWords(name) },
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
