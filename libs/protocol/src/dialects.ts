import { taskQuery } from './content';
import { ProtocolError } from './errors';
import { genosDialect } from './genos/dialect';
import { isJsonObject } from './json';
import { parseEnvelope } from './json-rpc';
import type { Dialect, DialectName, Operation, RequestLimits } from './operations';
import { v03Dialect } from './v03/dialect';
import { v1Dialect } from './v1/dialect';
import { isV1Method, type V1Method } from './v1/requests';

/** What is known of an HTTP call. `body` is undefined when it could not be read. */
export interface RpcCall {
  /** The `A2A-Version` header or query value. */
  version: string | undefined;
  /** The call came to GenOS's `/stream` path, whose body has no envelope. */
  bareStream: boolean;
  body: unknown;
}

/** A call that names an A2A version is JSON-RPC on that path too. */
export const hasNoEnvelope = ({ bareStream, version }: RpcCall): boolean => bareStream && !version;

export const majorMinor = (version: string): string => /^(\d+\.\d+)(\.\d+)?$/.exec(version)?.[1] ?? version;

const unsupportedVersion = (known: string) =>
  new ProtocolError('version-not-supported', `A2A-Version must be ${known}.`, { field: 'A2A-Version' });

/** Three dialects share one URL. This decides which one a call speaks. */
export class Dialects {
  private readonly byName: Record<DialectName, Dialect>;

  constructor(limits: RequestLimits) {
    this.byName = { genos: genosDialect(limits), '0.3': v03Dialect(limits), '1.0': v1Dialect(limits) };
  }

  /** The only one on REST and gRPC. */
  get v1(): Dialect {
    return this.byName['1.0'];
  }

  /** An operation of REST or gRPC. There too, a call that names no version speaks 0.3. */
  v1Operation(version: string | undefined, method: V1Method, params: () => unknown): Operation {
    if (majorMinor(version ?? '') !== '1.0') throw unsupportedVersion('1.0 on this binding');
    return this.v1.operation(method, params());
  }

  /** Never fails, so that even a broken call is refused in some dialect. */
  of({ version, bareStream, body }: RpcCall): Dialect {
    if (version) return this.byName[majorMinor(version) === '0.3' ? '0.3' : '1.0'];
    const { method, params } = isJsonObject(body) ? body : {};
    if (bareStream || method === 'tasks/send' || method === 'tasks/sendSubscribe') return this.byName.genos;
    // Without a task to tell them apart, a get or cancel counts as GenOS: its clients are the hand-written ones.
    const shared = method === 'tasks/get' || method === 'tasks/cancel';
    return this.byName[shared && !taskQuery.safeParse(params).success ? 'genos' : '0.3'];
  }

  /** `tasks/get` and `tasks/cancel` exist in both GenOS and 0.3, and answer as the task was created. */
  ofTask(call: RpcCall, createdIn: string): Dialect {
    return !call.version && createdIn === 'genos' ? this.byName.genos : this.of(call);
  }

  operation(call: RpcCall): Operation {
    const dialect = this.of(call);
    if (call.version && majorMinor(call.version) !== dialect.name) {
      throw unsupportedVersion('1.0 or 0.3');
    }
    if (hasNoEnvelope(call)) {
      if (isJsonObject(call.body) && 'params' in call.body) {
        throw new ProtocolError(
          'invalid-request',
          'This path takes the bare params, {"message": …}, with no JSON-RPC envelope.',
        );
      }
      return dialect.operation('tasks/sendSubscribe', call.body);
    }

    const { method, params } = parseEnvelope(call.body);
    if (dialect.name !== '1.0' && isV1Method(method)) {
      const problem = `${method} is an A2A 1.0 method, and needs the header "A2A-Version: 1.0".`;
      throw new ProtocolError('method-not-found', problem, { field: 'A2A-Version' });
    }
    return dialect.operation(method, params);
  }
}
