import {
  about,
  baseUrl,
  count,
  duration,
  outboundSettings,
  port,
  proxySettings,
  serviceSettings,
  size,
} from '@moim/service';
import { taskSettings } from '@moim/tasks';
import { z } from 'zod';
import { egressSettings } from './egress-settings';
import { signingKeys } from './signing-keys';

export const gatewaySettings = serviceSettings.extend({
  ...taskSettings.shape,
  ...outboundSettings.shape,
  ...proxySettings.shape,
  ...egressSettings.shape,
  MOIM_PORT: port.prefault('8080').meta(about.wiring('Its HTTP port')),
  MOIM_GRPC_PORT: port.prefault('8090').meta(about.wiring('Its gRPC port')),
  MOIM_GRPC_PROXY_PORT: port.optional().meta(about.wiring('The same as `MOIM_PROXY_PORT`, for gRPC')),
  MOIM_PUBLIC_URL: baseUrl.meta(
    about.wiring("The gateway's address in cards. It may have a path prefix, which your proxy strips"),
  ),
  MOIM_GRPC_PUBLIC_ADDRESS: z
    .string()
    .regex(/^([\w.-]+|\[[\da-f:]+\]):\d+$/i, 'expected host:port')
    .optional()
    .meta(
      about.wiring(
        "gRPC's `host:port` in cards. `moim up` sets it. Without it they do not offer gRPC. In the chart: `grpc.publicAddress`",
      ),
    ),
  MOIM_GRPC_IN_DEFAULT_CARD: z
    .stringbool('expected true or false')
    .prefault('false')
    .meta(
      about.wiring(
        "Lists [gRPC](calling-agents.md#rest-and-grpc) in the default card too. Google's ADK refuses such a card",
      ),
    ),
  MOIM_CARD_SIGNING_KEYS: signingKeys
    .optional()
    .meta(
      about.wiring(
        'PEM keys that [sign cards](conformance.md#signed-cards). In the chart: `cardSigning.existingSecret`',
      ),
    ),
  MOIM_SANDBOX_GATEWAY_URL: baseUrl
    .optional()
    .meta(
      about.wiring(
        'The gateway as sandboxes reach it. If the gateway has this setting, a card that is fetched at this address names it as its URL',
      ),
    ),
  MOIM_DEFAULT_AGENT: z
    .string()
    .optional()
    .meta(about.wiring("A card id, `name` or `tenant/name`. Under `moim up`, the bank's master")),
  MOIM_MAX_OPEN_CALLS: count
    .prefault('20000')
    .meta(about.limit('Streams and blocking calls per workflow and gateway: 429')),
  MOIM_MAX_TOKENS_PER_MINUTE: count
    .prefault('300')
    .meta(about.limit('[Tokens](tokens.md) for one task: `moim.token` waits for the next minute')),
  MOIM_MAX_HELD_CONTENT: size
    .prefault('128Mi')
    .meta(
      about.limit(
        'Requests and answers over 64 KiB that one gateway holds, half of it for one workflow: 429',
      ),
    ),
  MOIM_STREAM_HEARTBEAT: duration.prefault('15s').meta(about.timing('A comment on HTTP, and a ping on gRPC')),
  MOIM_MAX_ENVIRONMENT_SIZE: size
    .prefault('8Gi')
    .meta(about.limit("A workflow's installed packages, once compressed: the deploy fails")),
});

export type GatewaySettings = z.output<typeof gatewaySettings>;
