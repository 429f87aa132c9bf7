import { Controller, Get, Param } from '@nestjs/common';
import type { Actor } from '../access/actor';
import { SignedIn } from '../access/authentication';
import { Needs } from '../access/authorization';
import { idOf } from '../api/requests';
import { Answers } from '../api/responses';
import { timelineSchema } from './timeline.schema';
import { Timelines } from './timelines';

@Controller('api/admin/tasks/:taskId/timeline')
export class TimelineController {
  constructor(private readonly timelines: Timelines) {}

  @Get()
  @Needs('task:read')
  @Answers("Show where a task's time went, in it and in its sub-tasks, without any content", timelineSchema)
  getTimeline(@SignedIn() actor: Actor, @Param('taskId', { schema: idOf('a task') }) id: string) {
    return this.timelines.read(actor, id.toLowerCase());
  }
}
