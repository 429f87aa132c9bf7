/** The cluster that KUBECONFIG names, and the chart. */
import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { promisify } from 'node:util';
import { parseAllDocuments } from 'yaml';

async function run(program: string, args: string[], stdin: object | string = ''): Promise<string> {
  const running = promisify(execFile)(program, args, { maxBuffer: 2 ** 26 });
  running.child.stdin
    .on('error', () => undefined)
    .end(typeof stdin === 'string' ? stdin : JSON.stringify(stdin));
  return (await running).stdout;
}

export const kubectl = (args: string[], stdin?: object | string) =>
  run(process.env.MOIM_TEST_KUBECTL, args, stdin);

export const helm = (args: string[], values?: object) =>
  run(process.env.MOIM_TEST_HELM, values ? [...args, '--values=-'] : args, values);

/** The objects of a release named moim. It asks no cluster. */
export async function renderChart(
  values: object = {},
  namespace = 'moim',
  ...flags: string[]
): Promise<any[]> {
  const text = await helm(['template', 'moim', 'charts/moim', '--namespace', namespace, ...flags], values);
  return parseAllDocuments(text)
    .map((document) => document.toJS())
    .filter(Boolean);
}

export const uniqueName = (): string => `moim-test-${randomBytes(3).toString('hex')}`;

export const nodeAddress = (): Promise<string> =>
  kubectl([
    'get',
    'nodes',
    '--output=jsonpath={.items[0].status.addresses[?(@.type=="InternalIP")].address}',
  ]);

/** This machine's own address on the way to the cluster. Connecting a UDP socket finds it, and sends nothing. */
export async function addressForPods(): Promise<string> {
  const socket = createSocket('udp4');
  socket.connect(9, await nodeAddress());
  await once(socket, 'connect');
  const { address } = socket.address();
  socket.close();
  return address;
}
