import type { RequestContext, ResponseContext } from '@kubernetes/client-node';

/** Loads the client only now, because it costs 80 MiB that most processes do not need. No request waits past the timeout. */
export async function loadKubernetesClient(timeoutMs: number) {
  const client = await import('@kubernetes/client-node');
  const config = new client.KubeConfig();
  config.loadFromDefault();
  const bounded = {
    pre(request: RequestContext) {
      request.setSignal(AbortSignal.timeout(timeoutMs));
      return Promise.resolve(request);
    },
    post: (response: ResponseContext) => Promise.resolve(response),
  };
  const configuration = client.createConfiguration({
    baseServer: new client.ServerConfiguration(config.getCurrentCluster()?.server ?? '', {}),
    authMethods: { default: config },
    promiseMiddleware: [bounded],
  });
  return { client, config, configuration };
}
