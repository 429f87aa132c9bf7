import type { HeaderReader } from '@moim/service';
import type { Facts } from '@moim/telemetry';
import { Injectable } from '@nestjs/common';
import type { Credentials } from '../access/principal';
import { CallTrace } from './call-trace';
import { TaskLinks } from './task-links';

@Injectable()
export class CallTraces {
  constructor(private readonly links: TaskLinks) {}

  /** The calling turn is known before the call is admitted, so that a refused call is recorded under its task too. */
  begin(header: HeaderReader, { parentTurn }: Pick<Credentials, 'parentTurn'>, facts: Facts): CallTrace {
    return new CallTrace(header, facts, { turn: parentTurn, links: this.links });
  }
}
