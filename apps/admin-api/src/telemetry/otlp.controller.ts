import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { essenceOf, parseJson, withNearestDoubles } from '@moim/protocol';
import { refusal } from '@moim/registry';
import { bytesOf, formatSize, headerOf } from '@moim/service';
import { count, otlpRequest, screenSpans } from '@moim/telemetry';
import { Controller, HttpCode, Post, Req, UnsupportedMediaTypeException } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { Needs } from '../access/authorization';
import { invalidRequest, OTLP_BYTES, OTLP_ROUTE } from '../api/requests';
import { SpanIntake } from './span-intake';

const MOST_DEPTH = 32;

async function read(request: FastifyRequest) {
  const bytes =
    headerOf(request, 'content-encoding') === 'gzip'
      ? await promisify(gunzip)(bytesOf(request), { maxOutputLength: OTLP_BYTES }).catch(() => {
          throw refusal('invalid', {
            cause: `The body is not gzip, or holds more than ${formatSize(OTLP_BYTES)}.`,
          });
        })
      : bytesOf(request);
  const { data, error } = otlpRequest.safeParse(withNearestDoubles(parseJson(bytes, MOST_DEPTH)));
  if (error) throw invalidRequest(error.issues);
  return screenSpans(data);
}

/** OTLP over HTTP. `Authentication` has checked the telemetry token, which opens nothing else. */
@Controller()
export class OtlpController {
  constructor(private readonly intake: SpanIntake) {}

  @Post(OTLP_ROUTE)
  @Needs('none')
  @HttpCode(200)
  async takeSpans(@Req() request: FastifyRequest) {
    if (essenceOf(request.raw.headersDistinct['content-type']?.[0] ?? '').endsWith('protobuf'))
      throw new UnsupportedMediaTypeException('The span index takes OTLP as JSON, and not as protobuf.');
    const { rejected } = await this.intake.take(() => read(request));
    if (rejected === 0) return {};
    count('droppedSpans', { dropReason: 'invalid' }, rejected);
    return {
      partialSuccess: { rejectedSpans: rejected, errorMessage: 'A span needs its ids and its times.' },
    };
  }
}
