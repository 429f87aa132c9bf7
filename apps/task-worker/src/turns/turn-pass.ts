import type { TurnPass } from '@moim/service';
import { type Claim, NO_CUSTOMER, type TurnInput } from '@moim/tasks';

/** What an attempt's pass says about the calls that it makes. */
export const passOf = ({ taskId, telemetry }: Claim, { request, customerId }: TurnInput): TurnPass => ({
  taskId,
  depth: request.depth ?? 0,
  chain: [...(request.chain ?? []), telemetry.workflow],
  hasCustomer: customerId !== NO_CUSTOMER,
});
