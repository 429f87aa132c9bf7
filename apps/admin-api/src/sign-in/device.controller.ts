import { Body, Controller, Ip, Post } from '@nestjs/common';
import { z } from 'zod';
import type { Actor } from '../access/actor';
import { SignedIn } from '../access/authentication';
import { Needs } from '../access/authorization';
import { printable } from '../api/requests';
import { Answers, timestamp } from '../api/responses';
import { DeviceSignIns } from './device-sign-ins';
import { newSessionSchema } from './sign-in.controller';
import { readUserCode } from './user-codes';

const beginSchema = z.strictObject({ machine: printable(64).describe('The name that the member is shown') });
const pollSchema = z.strictObject({ deviceCode: z.string().max(128) });
const lookUpSchema = z.strictObject({ userCode: z.string().max(64).transform(readUserCode) });
const decisionSchema = lookUpSchema.extend({ approved: z.boolean() });

const codesSchema = z.object({
  deviceCode: z.string().describe('Keep it secret, and poll with it'),
  userCode: z.string().describe('Show it to the member'),
  url: z.string().optional().describe("The console's address, where MOIM_ADMIN_URL gives one"),
  path: z.string().describe("The console's page that takes the user code"),
  interval: z.int().describe('The seconds to wait between two polls'),
  expiresAt: timestamp,
});

const progressSchema = z.object({
  state: z.enum(['pending', 'slow-down', 'approved']).describe('After `slow-down`, add 5 s to the interval'),
  session: newSessionSchema.optional().describe('Given once, when it is approved'),
});

const requestSchema = z.object({
  machine: z.string().describe('As the command line names it. Nothing proves it'),
  address: z.string(),
  sameAddress: z.boolean().describe('Whether you call from that address too'),
  createdAt: timestamp,
  signedInUntil: timestamp.describe('When its session would end: together with yours'),
});

@Controller('api/admin')
export class DeviceController {
  constructor(private readonly devices: DeviceSignIns) {}

  @Post('login/device')
  @Needs('none')
  @Answers('Ask for a code with which a member signs this machine in', codesSchema, 201)
  beginDeviceSignIn(
    @Body({ schema: beginSchema }) { machine }: z.output<typeof beginSchema>,
    @Ip() address: string,
  ) {
    return this.devices.begin(machine, address);
  }

  @Post('login/device/poll')
  @Needs('none')
  @Answers('Learn whether the member has approved, and get the session', progressSchema)
  pollDeviceSignIn(
    @Body({ schema: pollSchema }) { deviceCode }: z.output<typeof pollSchema>,
    @Ip() address: string,
  ) {
    return this.devices.poll(deviceCode, address);
  }

  @Post('me/device/look-up')
  @Needs('signed-in')
  @Answers('See which machine asks to be signed in with a user code', requestSchema)
  lookUpDevice(
    @SignedIn() actor: Actor,
    @Body({ schema: lookUpSchema }) { userCode }: z.output<typeof lookUpSchema>,
  ) {
    return this.devices.lookUp(actor, userCode);
  }

  @Post('me/device/decision')
  @Needs('signed-in')
  @Answers('Sign that machine in under your name, or deny it', decisionSchema.pick({ approved: true }))
  decideOnDevice(
    @SignedIn() actor: Actor,
    @Body({ schema: decisionSchema }) { userCode, approved }: z.output<typeof decisionSchema>,
  ) {
    return this.devices.decide(actor, userCode, approved);
  }
}
