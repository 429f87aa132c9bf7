import { Passes } from '@moim/service';
import type { Facts } from '@moim/telemetry';
import { Injectable } from '@nestjs/common';
import type { HeaderReader } from '../calls/arrival';
import { CallTrace } from './call-trace';
import { TaskLinks } from './task-links';

@Injectable()
export class CallTraces {
  constructor(
    private readonly passes: Passes,
    private readonly links: TaskLinks,
  ) {}

  begin(header: HeaderReader, facts: Facts): CallTrace {
    const turn = this.passes.readTurn(header('moim-turn') ?? '');
    return new CallTrace(header, facts, { turn, links: this.links });
  }
}
