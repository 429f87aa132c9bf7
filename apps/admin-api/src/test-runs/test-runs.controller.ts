import { Database } from '@moim/database';
import { Dialects } from '@moim/protocol';
import { type Workflow } from '@moim/registry';
import { headerOf, SETTINGS } from '@moim/service';
import { eventNamedBy, readLogs } from '@moim/tasks';
import { Body, Delete, Get, Inject, Param, Post, Put, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import type { Actor } from '../access/actor';
import { SignedIn } from '../access/authentication';
import { Needs, OwnWorkflow, UnderWorkflow } from '../access/authorization';
import { queryNumber } from '../api/requests';
import { Answers, onClose } from '../api/responses';
import { deploymentSchema } from '../deployments/deployments.schema';
import { currentOf } from '../deployments/deployment-requests';
import { linesSchema, logQuerySchema } from '../logs/logs.controller';
import type { AdminSettings } from '../settings';
import { taskSchema, taskView } from '../tasks/tasks.schema';
import { TestRuns } from './test-runs';

const Revision = () => Param('revision', { schema: queryNumber() });

const runSchema = deploymentSchema.omit({ workflowId: true });
const sendSchema = z.record(z.string(), z.unknown()).describe("A2A 1.0's SendMessageRequest");

@UnderWorkflow('test-runs/:revision')
export class TestRunsController {
  private readonly dialects: Dialects;

  constructor(
    @Inject(SETTINGS) settings: AdminSettings,
    private readonly database: Database,
    private readonly testRuns: TestRuns,
  ) {
    this.dialects = new Dialects({ maxParts: settings.MOIM_MAX_PARTS });
  }

  @Put()
  @Needs('workflow:write')
  @Answers(
    'Start a saved revision as a test. Poll the test run until it is active or has failed',
    runSchema,
    202,
  )
  startTest(@SignedIn() actor: Actor, @OwnWorkflow() workflow: Workflow, @Revision() revision: number) {
    return this.testRuns.start(actor, workflow, revision);
  }

  @Get()
  @Needs('workflow:read')
  @Answers('Get a test run and its progress', runSchema)
  async getTest(@OwnWorkflow() workflow: Workflow, @Revision() revision: number) {
    const twin = await this.testRuns.twinOf(workflow, revision);
    return (await currentOf(this.database.queries, twin.id)).latest;
  }

  @Post('messages')
  @Needs('workflow:write')
  @Answers(
    'Send a message to a test run. Unless it says `returnImmediately`, wait for its task to settle',
    taskSchema,
  )
  async sendToTest(
    @SignedIn() actor: Actor,
    @OwnWorkflow() workflow: Workflow,
    @Revision() revision: number,
    @Body({ schema: sendSchema }) params: object,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    const operation = this.dialects.v1.operation('SendMessage', params);
    if (!('request' in operation)) throw new TypeError('SendMessage has a request');
    const answersSeq = eventNamedBy('Moim-Answers', (name) => headerOf(reply.request, name));
    const followed = await this.testRuns.send(actor, workflow, revision, operation.request, answersSeq);
    onClose(reply, () => followed.close());
    if (operation.request.blocking) await followed.settle();
    return taskView(workflow, followed.record);
  }

  @Get('logs')
  @Needs('log:read')
  @Answers('Read what a test run printed and logged, oldest first', linesSchema)
  async readTestLogs(
    @OwnWorkflow() workflow: Workflow,
    @Revision() revision: number,
    @Query({ schema: logQuerySchema }) query: z.output<typeof logQuerySchema>,
  ) {
    const twin = await this.testRuns.twinOf(workflow, revision);
    return { lines: await readLogs(this.database.queries, twin.id, query) };
  }

  @Delete()
  @Needs('workflow:write')
  @Answers('End a test run, with its tasks, memory and logs', z.object({ revision: z.int() }))
  async endTest(@SignedIn() actor: Actor, @OwnWorkflow() workflow: Workflow, @Revision() revision: number) {
    await this.testRuns.end(actor, workflow, revision);
    return { revision };
  }
}
