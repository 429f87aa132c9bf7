import { expecting } from '@moim/admin-client';
import { Database } from '@moim/database';
import { isSafeUrl, type Issuer, listIssuers, registryName } from '@moim/registry';
import { Body, Controller, Delete, Get, Param, Post, Put } from '@nestjs/common';
import { z } from 'zod';
import type { Actor } from '../access/actor';
import { SignedIn } from '../access/authentication';
import { Needs } from '../access/authorization';
import { basedOn, named, printable } from '../api/requests';
import { Answers, timestamp } from '../api/responses';
import { Issuers } from './issuers';

const issuerUrl = z
  .string()
  .trim()
  .max(1024)
  // People often copy the address of the metadata.
  .overwrite((url) => url.replace(/\/\.well-known\/openid-configuration\/?$/, ''))
  .refine((url) => isSafeUrl(url) && !/[?#\s]/.test(url), expecting('bad-issuer-url'));

const registrationSchema = z.strictObject({
  url: issuerUrl.describe("As its tokens' `iss` has it"),
  audiences: z.array(printable(1024)).min(1).max(16).describe("A token's `aud` must have one of these"),
  version: basedOn,
});

const issuerSchema = z.object({
  name: z.string(),
  url: z.string(),
  audiences: z.array(z.string()),
  keys: z.int().describe('How many keys it publishes'),
  keysReadAt: timestamp,
  problem: z
    .string()
    .nullable()
    .describe('Why the latest try to read them has failed. Only administrators see it'),
  version: z.int(),
  createdAt: timestamp,
});

const view = (issuer: Issuer) => ({ ...issuer, keys: issuer.keys.length });

const Name = () => Param('name', { schema: named('name', registryName) });

@Controller('api/admin/issuers')
export class IssuersController {
  constructor(
    private readonly database: Database,
    private readonly issuers: Issuers,
  ) {}

  @Get()
  @Needs('signed-in')
  @Answers('List who may vouch for customers', z.object({ issuers: z.array(issuerSchema) }))
  async listIssuers(@SignedIn() { administrator }: Actor) {
    const issuers = (await listIssuers(this.database.queries)).map(view);
    // A problem can name an internal address.
    return { issuers: administrator ? issuers : issuers.map((each) => ({ ...each, problem: null })) };
  }

  @Put(':name')
  @Needs('administrator')
  @Answers('Register an issuer, or change its audiences', issuerSchema)
  async setIssuer(
    @SignedIn() actor: Actor,
    @Name() name: string,
    @Body({ schema: registrationSchema }) registration: z.output<typeof registrationSchema>,
  ) {
    return view(await this.issuers.set(actor, name, registration));
  }

  @Post(':name/refresh')
  @Needs('administrator')
  @Answers("Read an issuer's keys now, for example after it has withdrawn one", issuerSchema)
  async refreshIssuer(@Name() name: string) {
    return view(await this.issuers.refresh(name));
  }

  @Delete(':name')
  @Needs('administrator')
  @Answers(
    "Remove an issuer. Its tokens are refused from now on, and its customers' tasks stay",
    issuerSchema,
  )
  async removeIssuer(@SignedIn() actor: Actor, @Name() name: string) {
    return view(await this.issuers.remove(actor, name));
  }
}
