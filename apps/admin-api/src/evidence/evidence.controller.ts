import { Controller, Param, Post } from '@nestjs/common';
import type { Actor } from '../access/actor';
import { SignedIn } from '../access/authentication';
import { Needs } from '../access/authorization';
import { idOf } from '../api/requests';
import { Answers } from '../api/responses';
import { EvidenceDesk } from './evidence';
import { disclosuresSchema, documentSchema } from './evidence.schema';

const TaskId = () => Param('taskId', { schema: idOf('a task') });

@Controller('api/admin/tasks/:taskId/evidence')
export class EvidenceController {
  constructor(private readonly desk: EvidenceDesk) {}

  @Post()
  @Needs('audit:read')
  @Answers(
    "Sign a document of a task's customer, agents, approvals and effects, without content",
    documentSchema,
  )
  issueEvidence(@SignedIn() actor: Actor, @TaskId() id: string) {
    return this.desk.issue(actor, id);
  }

  @Post('disclosures')
  @Needs('conversation:read')
  @Answers(
    "Get the salts and values behind the hashes in a task's evidence. Each read is audited",
    disclosuresSchema,
  )
  discloseEvidence(@SignedIn() actor: Actor, @TaskId() id: string) {
    return this.desk.disclose(actor, id);
  }
}
