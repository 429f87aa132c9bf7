import { about, baseUrl, count, duration } from '@moim/service';
import { z } from 'zod';

const S3_URL = /^s3:\/\/([a-z\d][a-z\d.-]{1,62})(?:\/([\w./-]*))?$/;

const bucketUrl = z
  .string()
  .regex(S3_URL, 'expected s3://bucket or s3://bucket/prefix')
  .transform((url) => {
    const [, bucket = '', prefix = ''] = S3_URL.exec(url) ?? [];
    return { bucket, prefix: prefix.replace(/(?<=[^/])$/, '/') };
  });

/** Part of every service's settings. */
export const blobSettings = z.object({
  MOIM_S3_URL: bucketUrl
    .optional()
    .meta(
      about.wiring(
        '`s3://bucket/prefix`, where new [blobs](installing.md#the-blob-store) go. Without it they go to PostgreSQL',
      ),
    ),
  MOIM_S3_ENDPOINT: baseUrl.optional().meta(about.wiring('The address of an S3 service that is not AWS')),
  MOIM_MAX_TRANSFERS: count
    .prefault('128')
    .meta(
      about.limit(
        'Uploads and downloads at once in one process, half of them for one tenant: 429. Starting sandboxes have as many again',
      ),
    ),
  MOIM_SLOW_READER_TIMEOUT: duration
    .prefault('1m')
    .meta(about.limit('A client that reads nothing is dropped')),
});

export type BlobSettings = z.output<typeof blobSettings>;
