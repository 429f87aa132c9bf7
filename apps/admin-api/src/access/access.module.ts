import { Module } from '@nestjs/common';
import { Authentication } from './authentication';
import { SessionCookie } from './session-cookie';

@Module({ providers: [Authentication, SessionCookie], exports: [Authentication, SessionCookie] })
export class AccessModule {}
