/** A package index and a git repository of the test's own, whose content can change. */
import { execFile, execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { type Agent, type Platform, python, until, writeFolder } from '@moim/testing';
import { sha256 } from '@moim/testing/files';
import { listen } from '@moim/testing/servers';

interface Package {
  name: string;
  version: string;
  /** Its module's `VALUE`. By default the version. */
  value?: string;
  requires?: string[];
}

/** A build backend that needs nothing from an index. Its package has one module, and a script that prints `VALUE`. */
const BACKEND = python`
  import json, zipfile
  def build(folder, name, version, value=None, requires=()):
      file, info = f"{name}-{version}-py3-none-any.whl", f"{name}-{version}.dist-info"
      with zipfile.ZipFile(f"{folder}/{file}", "w") as wheel:
          write = lambda path, text: wheel.writestr(zipfile.ZipInfo(path), text)
          write(f"{name}.py", f"VALUE = {value or version!r}\ndef main():\n    print(VALUE)\nif __name__ == '__main__':\n    main()\n")
          needs = "".join(f"Requires-Dist: {each}\n" for each in requires)
          write(f"{info}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n{needs}")
          write(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
          write(f"{info}/entry_points.txt", f"[console_scripts]\nshow-{name} = {name}:main\n")
          write(f"{info}/RECORD", "")
      return file
  def build_wheel(folder, *_, **__):
      return build(folder, **json.load(open("package.json")))
`;

/** The files of a package's source, under a folder. */
export const sourceOf = (folder: string, about: Package): Record<string, string> => ({
  [`${folder}pyproject.toml`]: `[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n[project]\nname = "${about.name}"\nversion = "${about.version}"\n`,
  [`${folder}backend.py`]: BACKEND,
  [`${folder}package.json`]: JSON.stringify(about),
});

export class Index {
  url: string;
  isAway = false;
  requests = 0;
  readonly files = new Map<string, Buffer>();

  constructor(private readonly folder: string) {}

  async start(): Promise<void> {
    this.url = await listen((request, response) => {
      this.requests++;
      const path = new URL(request.url, this.url).pathname.slice(1);
      const links = [...this.files]
        .filter(([file]) => file.startsWith(`${path.slice(0, -1)}-`))
        .map(([file, bytes]) => `<a href="/${file}#sha256=${sha256(bytes)}">${file}</a>`);
      if (this.isAway) response.writeHead(400).end();
      else if (path.endsWith('/') && links.length > 0)
        response.writeHead(200, { 'content-type': 'text/html' }).end(links.join(''));
      else if (this.files.has(path)) response.end(this.files.get(path));
      else if (path.startsWith('git/')) this.serveGit(path, response);
      else response.writeHead(404).end();
    });
  }

  /** Replaces a wheel of the same version. */
  publish(about: Package): { url: string; sha256: string } {
    const script = `${BACKEND}\nimport sys\nsys.stdout.buffer.write(open(build(".", **json.loads(sys.argv[1])), "rb").read())`;
    const bytes = execFileSync(process.env.MOIM_PYTHON, ['-c', script, JSON.stringify(about)], {
      cwd: this.folder,
    });
    const file = `${about.name}-${about.version}-py3-none-any.whl`;
    this.files.set(file, bytes);
    return { url: `${this.url}/${file}`, sha256: sha256(bytes) };
  }

  /** Returns the repository's URL. */
  async commit(about: Package): Promise<string> {
    const folder = join(this.folder, 'git', about.name);
    await writeFolder(folder, sourceOf('', about));
    const git = (...args: string[]) =>
      execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args], {
        cwd: folder,
      });
    git('-c', 'init.defaultBranch=main', 'init', '--quiet');
    git('add', '.');
    git('commit', '--quiet', '--message=A change');
    git('update-server-info');
    return `${this.url}/git/${about.name}/.git`;
  }

  /** Writes the `uv.lock` of the project in a folder. */
  async lock(cwd: string): Promise<void> {
    const args = ['lock', '--no-cache', '--python', process.env.MOIM_PYTHON, '--default-index', this.url];
    await promisify(execFile)(process.env.MOIM_UV, args, { cwd });
  }

  async whileAway<T>(during: () => Promise<T>): Promise<T> {
    this.isAway = true;
    return during().finally(() => (this.isAway = false));
  }

  /** Git's "dumb" protocol is plain files. */
  private serveGit(path: string, response: ServerResponse): void {
    const file = join(this.folder, path);
    if (existsSync(file)) response.end(readFileSync(file));
    else response.writeHead(404).end();
  }
}

export async function replaceSandboxes(moim: Platform, agent: Agent): Promise<void> {
  const lost = await moim.sandboxesOf(agent);
  await moim.killSandboxes(agent);
  await until(async () => !(await moim.sandboxesOf(agent)).some((name) => lost.includes(name)));
}
