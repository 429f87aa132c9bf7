import { toNodeHandler } from '@modelcontextprotocol/node';
import {
  createMcpHandler,
  type ListToolsResult,
  McpServer,
  ProtocolError as McpError,
  ProtocolErrorCode,
} from '@modelcontextprotocol/server';
import {
  errorEnvelope,
  isExactNumber,
  isJsonObject,
  parseJson,
  ProtocolError,
  type RequestId,
  requestIdOf,
  statusOf,
} from '@moim/protocol';
import type { Toolbox } from '@moim/registry';
import { bytesOf, headerOf, SETTINGS } from '@moim/service';
import { MCP_METHODS } from '@moim/telemetry';
import { All, Controller, Inject, Param, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { AccessCheck } from '../access/access-check';
import { McpAccess } from '../access/mcp-access';
import { limitUnreadAnswer, refusing } from '../bindings/http-exchange';
import { type OpenCall, OpenCalls } from '../calls/open-calls';
import { refusalOf } from '../calls/refusals';
import { Registry } from '../registry/registry';
import type { GatewaySettings } from '../settings';
import type { CallTrace } from '../telemetry/call-trace';
import { CallTraces } from '../telemetry/call-traces';
import { firstBytesOf, outageAnswer } from './outages';
import { type ToolCall, ToolCalls } from './tool-calls';
import { withWholeLines } from './whole-lines';

const RPC_CODES: Partial<Record<ProtocolError['kind'], number>> = {
  parse: -32700,
  'invalid-request': -32600,
};

/** MCP carries trace context in `_meta`, which wins over the headers. */
function traceBody(trace: CallTrace, body: unknown): void {
  const { id, method, params } = isJsonObject(body) ? body : {};
  const meta = isJsonObject(params) ? params._meta : undefined;
  if (isJsonObject(meta) && 'traceparent' in meta) trace.continueFrom(meta);
  const mcpMethod = MCP_METHODS.find((each) => each === method);
  // The SDK refuses any other request without telling.
  trace.span.set({
    mcpMethod,
    errorType: mcpMethod || id === undefined || !method ? undefined : 'METHOD_NOT_FOUND',
  });
}

/** Refuses what the SDK would misread. */
function checkBody(body: unknown): void {
  const invalid = (problem: string) => new ProtocolError('invalid-request', problem);
  if (Array.isArray(body)) throw invalid('MCP has no batches. Send each request by itself.');
  const { id, params } = isJsonObject(body) ? body : {};
  if (isExactNumber(id)) throw invalid('id: is too large or too precise as a number. Send it as a string.');
  if (isJsonObject(params) && isExactNumber(params.arguments)) throw invalid('arguments: expected an object');
}

/**
 * A workflow's tools over Streamable HTTP, for current and older clients. It keeps no session, so any gateway
 * answers any call.
 */
@Controller('mcp')
export class McpController {
  constructor(
    @Inject(SETTINGS) private readonly settings: GatewaySettings,
    private readonly registry: Registry,
    private readonly accessCheck: AccessCheck,
    private readonly mcpAccess: McpAccess,
    private readonly openCalls: OpenCalls,
    private readonly toolCalls: ToolCalls,
    private readonly traces: CallTraces,
  ) {}

  @All(':workflow')
  async serve(@Param('workflow') id: string, @Req() request: FastifyRequest, @Res() reply: FastifyReply) {
    let call: OpenCall | undefined;
    let requestId: RequestId = null;
    const header = (name: string) => headerOf(request, name);
    const credentials = this.accessCheck.credentialsOf(header);
    const trace = this.traces.begin(header, credentials, { binding: 'MCP', dialect: 'mcp' });
    try {
      const toolbox = await this.registry.toolbox(id, trace.span);
      trace.checksAccess(toolbox.workflow);
      const principal = await this.mcpAccess.around(toolbox, reply, () =>
        this.accessCheck.admit(toolbox, credentials, () => request.ip, trace.span),
      );
      trace.admitted(principal);
      const body =
        request.method === 'POST' ? parseJson(bytesOf(request), this.settings.MOIM_MAX_JSON_DEPTH) : null;
      traceBody(trace, body);
      requestId = requestIdOf(body);
      checkBody(body);
      const opened = (call = this.openCalls.open(principal, trace, reply.raw));
      // The handler returns only when its answer has been read.
      limitUnreadAnswer(reply, this.settings);
      opened.onCutOff = () => {
        if (reply.raw.writableNeedDrain) reply.raw.destroy();
      };
      let outage: ProtocolError | undefined;
      const newServer = () => this.serverFor(toolbox, request, opened, (refusal) => (outage = refusal));
      const handler = createMcpHandler(newServer, {
        responseMode: 'sse',
        keepAliveMs: this.settings.MOIM_STREAM_HEARTBEAT,
        // The tools change only with a deploy, which is not announced.
        maxSubscriptions: 0,
      });
      const fetch: typeof handler.fetch = async (...given) => {
        const answer = withWholeLines(await handler.fetch(...given));
        await firstBytesOf(answer);
        return outage ? outageAnswer(requestId, outage) : answer;
      };
      await toNodeHandler({ fetch })(request.raw, reply.hijack().raw, body);
      // A 405 is how a client learns that there is no stream to listen to.
      const { statusCode } = reply.raw;
      if (statusCode >= 400 && statusCode !== 405) trace.span.facts.errorType ??= String(statusCode);
    } catch (error) {
      const refusal = refusalOf(error, trace);
      const failure = { code: RPC_CODES[refusal.kind] ?? -32000, message: refusal.message };
      if (!reply.sent)
        void refusing(reply, statusOf(refusal).code, refusal).send(errorEnvelope(requestId, failure));
    } finally {
      call?.close();
      await call?.work;
      trace.end();
    }
  }

  private serverFor(
    { name, tools }: Toolbox,
    http: FastifyRequest,
    call: OpenCall,
    onOutage: ToolCall['onOutage'],
  ): McpServer {
    const mcp = new McpServer({ name, version: '1' });
    mcp.server.registerCapabilities({ tools: {} });
    mcp.server.setRequestHandler('tools/list', () => ({ tools }) as ListToolsResult);
    mcp.server.setRequestHandler('tools/call', ({ params }, { mcpReq: request }) => {
      const tool = tools.find((each) => each.name === params.name);
      call.trace.span.set(tool ? { tool: tool.name } : { errorType: 'INVALID_PARAMS' });
      if (!tool) throw new McpError(ProtocolErrorCode.InvalidParams, 'name: this workflow has no such tool');
      const header = (each: string) => headerOf(http, each);
      const given = params.arguments ?? {};
      return (call.work = this.toolCalls.run({ tool, given, request, header, call, onOutage }));
    });
    return mcp;
  }
}
