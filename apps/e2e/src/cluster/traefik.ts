/** The real Traefik on this machine, as the controller of one namespace's Ingresses and routes. */
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { freePort, kubectl, type Release } from '@moim/testing';

export interface Traefik {
  port: number;
  stop(): Promise<void>;
}

export async function stopProcess(child: ChildProcess): Promise<void> {
  if (child.kill('SIGKILL')) await once(child, 'exit');
}

/** It has only that provider, so an answer shows which kind of object has led to it. */
export async function startTraefik(
  moim: Release,
  provider: 'kubernetesingress' | 'kubernetesgateway',
): Promise<Traefik> {
  const port = await freePort();
  const flags = [
    `--entrypoints.web.address=127.0.0.1:${port}`,
    `--providers.${provider}.namespaces=${moim.namespace}`,
    '--providers.providersthrottleduration=100ms',
    '--global.checknewversion=false',
  ];
  const child = spawn(process.env.MOIM_TEST_TRAEFIK, flags, { stdio: 'ignore' });
  await once(child, 'spawn');
  return { port, stop: () => stopProcess(child) };
}

export async function installGatewayApi(): Promise<void> {
  await kubectl(['apply', '--server-side', `--filename=${process.env.MOIM_TEST_GATEWAY_CRDS}`]);
  await kubectl([
    'wait',
    '--for=condition=established',
    'crd/httproutes.gateway.networking.k8s.io',
    'crd/grpcroutes.gateway.networking.k8s.io',
    'crd/gateways.gateway.networking.k8s.io',
    'crd/gatewayclasses.gateway.networking.k8s.io',
  ]);
}

/** A Gateway named `edge` for that Traefik. Its class has the namespace's name, and must be deleted afterwards. */
export async function createGateway(moim: Release, { port }: Traefik): Promise<void> {
  const apiVersion = 'gateway.networking.k8s.io/v1';
  const items = [
    {
      apiVersion,
      kind: 'GatewayClass',
      metadata: { name: moim.namespace },
      spec: { controllerName: 'traefik.io/gateway-controller' },
    },
    {
      apiVersion,
      kind: 'Gateway',
      metadata: { name: 'edge' },
      spec: { gatewayClassName: moim.namespace, listeners: [{ name: 'web', protocol: 'HTTP', port }] },
    },
  ];
  await moim.kubectl(['apply', '--filename=-'], { apiVersion: 'v1', kind: 'List', items });
}
