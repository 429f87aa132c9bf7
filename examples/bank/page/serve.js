// Serves the page and the demo sign-in server, both on loopback only.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { build } from 'esbuild';
import { AUDIENCE, CLIENT_ID, demoIssuer } from './demo-issuer.js';

const USAGE = 'Options: --agent URL (of the master, or its gateway), --port N, --issuer-port N';

function readOptions() {
  const { values } = parseArgs({
    options: {
      agent: { type: 'string', default: 'http://127.0.0.1:8080/' },
      port: { type: 'string', default: '8100' },
      'issuer-port': { type: 'string', default: '8101' },
    },
  });
  if (!/^https?:$/.test(URL.parse(values.agent)?.protocol)) throw new Error('--agent: expected an HTTP URL');
  // The client drops the last segment of a URL that has no final slash.
  return { ...values, agent: values.agent.replace(/\/*$/, '/') };
}

async function listen(port) {
  const server = createServer();
  await once(server.listen(Number(port), '127.0.0.1'), 'listening');
  return { server, url: `http://127.0.0.1:${server.address().port}` };
}

/** By path, each with its type. The script has its packages in it, so the page loads nothing from elsewhere. */
async function filesOf(settings) {
  const here = (name) => join(import.meta.dirname, name);
  const { outputFiles } = await build({
    entryPoints: [here('chat.js')],
    bundle: true,
    format: 'esm',
    write: false,
  });
  return new Map([
    ['/', ['text/html; charset=utf-8', await readFile(here('index.html'))]],
    ['/style.css', ['text/css', await readFile(here('style.css'))]],
    ['/chat.js', ['text/javascript', outputFiles[0].text]],
    ['/settings.json', ['application/json', JSON.stringify(settings)]],
  ]);
}

async function serve() {
  const options = readOptions();
  const [page, issuer] = [await listen(options.port), await listen(options['issuer-port'])];
  const files = await filesOf({ agent: options.agent, issuer: issuer.url, clientId: CLIENT_ID });
  issuer.server.on('request', demoIssuer(issuer.url, page.url));
  page.server.on('request', (request, response) => {
    const [type, content] = files.get(request.url.split('?')[0]) ?? [];
    if (!type) return response.writeHead(404).end();
    const policy = "default-src 'self'; connect-src *; img-src data:; frame-ancestors 'none'";
    response.writeHead(200, { 'content-type': type, 'content-security-policy': policy }).end(content);
  });

  console.log(`
The sign-in server at ${issuer.url} is a DEMO: it asks for no password, so anyone on this machine can be any customer.
Moim trusts it only once you have run:

  moim issuers add demo ${issuer.url} --audience ${AUDIENCE}

Then open ${page.url}/ in a browser. Ctrl-C stops both servers.`);
}

await serve().catch((error) => {
  console.error(`${error.message}\n${USAGE}`);
  process.exit(1);
});
