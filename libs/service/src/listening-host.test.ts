import { Server } from 'node:net';
import { listeningHost } from './listening-host';

const { jest } = import.meta as any;

afterEach(() => jest.restoreAllMocks());

/** As a kernel without IPv6 does, which no test can start. */
function refuseToListen(code: string): void {
  jest.spyOn(Server.prototype, 'listen').mockImplementation(function (this: Server) {
    process.nextTick(() => this.emit('error', Object.assign(new Error(code), { code })));
    return this;
  });
}

test('on a machine without IPv6, every address means those of IPv4, and a named address stays as it is', async () => {
  refuseToListen('EAFNOSUPPORT');
  expect([await listeningHost('::'), await listeningHost('::1')]).toEqual(['0.0.0.0', '::1']);
});

test('another failure is not taken for a lack of IPv6', async () => {
  refuseToListen('EMFILE');
  await expect(listeningHost('::')).rejects.toThrow('EMFILE');
});
