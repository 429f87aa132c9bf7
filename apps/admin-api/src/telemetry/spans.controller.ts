import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { essenceOf, parseJson, withNearestDoubles } from '@moim/protocol';
import { refusal } from '@moim/registry';
import { bytesOf, formatSize, headerOf } from '@moim/service';
import {
  count,
  otlpRequest,
  PACKS_ROUTE,
  type Screened,
  screenOtlp,
  screenPack,
  spanPack,
} from '@moim/telemetry';
import { Controller, HttpCode, Post, Req, UnsupportedMediaTypeException } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { Needs } from '../access/authorization';
import { invalidRequest, OTLP_ROUTE, SPAN_BYTES } from '../api/requests';
import { SpanIntake } from './span-intake';

const MOST_DEPTH = 32;

async function readOtlp(request: FastifyRequest): Promise<Screened> {
  const bytes =
    headerOf(request, 'content-encoding') === 'gzip'
      ? await promisify(gunzip)(bytesOf(request), { maxOutputLength: SPAN_BYTES }).catch(() => {
          throw refusal('invalid', {
            cause: `The body is not gzip, or holds more than ${formatSize(SPAN_BYTES)}.`,
          });
        })
      : bytesOf(request);
  const { data, error } = otlpRequest.safeParse(withNearestDoubles(parseJson(bytes, MOST_DEPTH)));
  if (error) throw invalidRequest(error.issues);
  return screenOtlp(data);
}

function readPack(request: FastifyRequest): Screened {
  const { data, error } = spanPack.safeParse(parseJson(bytesOf(request), MOST_DEPTH));
  if (error) throw invalidRequest(error.issues);
  return screenPack(data);
}

/** OTLP over HTTP, and the packs of Moim's own services. `Authentication` has checked the telemetry token, which opens nothing else. */
@Controller()
export class SpansController {
  constructor(private readonly intake: SpanIntake) {}

  @Post(OTLP_ROUTE)
  @Needs('none')
  @HttpCode(200)
  takeOtlp(@Req() request: FastifyRequest) {
    if (essenceOf(request.raw.headersDistinct['content-type']?.[0] ?? '').endsWith('protobuf'))
      throw new UnsupportedMediaTypeException('The span index takes OTLP as JSON, and not as protobuf.');
    return this.take(() => readOtlp(request));
  }

  @Post(PACKS_ROUTE)
  @Needs('none')
  @HttpCode(200)
  takePack(@Req() request: FastifyRequest) {
    return this.take(() => readPack(request));
  }

  private async take(read: () => Screened | Promise<Screened>) {
    const { rejected } = await this.intake.take(read);
    if (rejected === 0) return {};
    count('droppedSpans', { dropReason: 'invalid' }, rejected);
    return {
      partialSuccess: { rejectedSpans: rejected, errorMessage: 'A span needs its ids and its times.' },
    };
  }
}
