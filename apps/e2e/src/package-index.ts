import { execFileSync } from 'node:child_process';
import type { RequestListener } from 'node:http';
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
