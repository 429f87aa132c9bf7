import { execFile, execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import type { RequestListener } from 'node:http';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { python } from '@moim/testing';

/** A wheel of the package `rates`, whose only content is its version. */
const wheel = (version: string) =>
  execFileSync(process.env.MOIM_PYTHON, [
    '-c',
    python`
      import io, sys, zipfile
      data = io.BytesIO()
      with zipfile.ZipFile(data, "w") as wheel:
          wheel.writestr("rates.py", "VERSION = '${version}'")
          wheel.writestr("rates-${version}.dist-info/METADATA", "Metadata-Version: 2.1\nName: rates\nVersion: ${version}\n")
          wheel.writestr("rates-${version}.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
          wheel.writestr("rates-${version}.dist-info/RECORD", "")
      sys.stdout.buffer.write(data.getvalue())
    `,
  ]);

/** A Python package index with these versions of `rates`, and nothing else. */
export const packageIndex =
  (versions: string[]): RequestListener =>
  (request, response) => {
    const version = /rates-([\d.]+)-py3/.exec(request.url)?.[1];
    const links = versions.map((each) => `<a href="/rates-${each}-py3-none-any.whl">rates</a>`);
    if (version) response.end(wheel(version));
    else
      response
        .writeHead(request.url === '/rates/' ? 200 : 404, { 'content-type': 'text/html' })
        .end(links.join(''));
  };

/** Packs an installed package into a wheel again, and prints the wheel's name. */
const REPACK = python`
  import importlib.metadata, sys, zipfile
  name, folder = sys.argv[1:]
  package = importlib.metadata.distribution(name)
  tag = package.read_text("WHEEL").split("Tag: ")[1].split()[0]
  file = f"{name.replace('-', '_')}-{package.version}-{tag}.whl"
  with zipfile.ZipFile(f"{folder}/{file}", "w") as wheel:
      for path in package.files:
          if path.parts[0] != ".." and path.name != "RECORD":
              wheel.write(path.locate(), path)
          elif path.name == "RECORD":
              wheel.writestr(str(path), "")
  print(file)
`;

/** A Python package index with the packages of `requirements-test.txt`. It keeps their wheels in `folder`. */
export const testPackageIndex =
  (folder: string): RequestListener =>
  async (request, response) => {
    const name = request.url.split('/')[1];
    if (name.endsWith('.whl')) return void response.end(await readFile(join(folder, name)));
    await promisify(execFile)(process.env.MOIM_TEST_PYTHON, ['-c', REPACK, name, folder]).then(
      ({ stdout }) =>
        response.writeHead(200, { 'content-type': 'text/html' }).end(`<a href="/${stdout.trim()}">wheel</a>`),
      () => response.writeHead(404).end(),
    );
  };
