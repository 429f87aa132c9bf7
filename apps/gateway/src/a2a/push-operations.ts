import {
  type DialectName,
  invalidField,
  type Operation,
  type Outcome,
  ProtocolError,
  type PushTarget,
} from '@moim/protocol';
import type { Card } from '@moim/registry';
import { OutboundPolicy, SETTINGS } from '@moim/service';
import { type CallerScope, PushConfigs } from '@moim/tasks';
import { Inject, Injectable } from '@nestjs/common';
import type { GatewaySettings } from '../settings';

type PushOperation = Extract<Operation, { name: `${string}PushNotification${string}` }>;

function requirePushes({ profile }: Card): void {
  if (profile.capabilities.pushNotifications) return;
  throw new ProtocolError(
    'push-notification-not-supported',
    "This agent's card says that it sends no push notifications.",
  );
}

@Injectable()
export class PushOperations {
  private readonly policy: OutboundPolicy;

  constructor(
    @Inject(SETTINGS) settings: GatewaySettings,
    private readonly configs: PushConfigs,
  ) {
    this.policy = new OutboundPolicy(settings.MOIM_OUTBOUND_ALLOW);
  }

  check(card: Card, { url }: PushTarget): void {
    requirePushes(card);
    if (this.policy.forbidsOnSight(url))
      throw invalidField(
        'url',
        "is not a public address, and the operator's MOIM_OUTBOUND_ALLOW does not list it",
      ).by('outbound_address');
  }

  /** A config is sent its notifications in the dialect that it was made in. */
  async perform(
    operation: PushOperation,
    card: Card,
    scope: CallerScope,
    dialect: DialectName,
  ): Promise<Outcome> {
    requirePushes(card);
    const { configs } = this;
    const { taskId } = operation;
    switch (operation.name) {
      case 'CreateTaskPushNotificationConfig':
        this.check(card, operation.target);
        return {
          kind: 'push-config',
          config: await configs.create(scope, taskId, operation.target, dialect),
        };
      case 'GetTaskPushNotificationConfig':
        return { kind: 'push-config', config: await configs.get(scope, taskId, operation.id) };
      case 'DeleteTaskPushNotificationConfig':
        await configs.delete(scope, taskId, operation.id);
        return { kind: 'deleted' };
      case 'ListTaskPushNotificationConfigs':
        return { kind: 'push-configs', ...(await configs.page(scope, taskId, operation)) };
    }
  }
}
