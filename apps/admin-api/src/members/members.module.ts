import { Module } from '@nestjs/common';
import { MembersController } from './members.controller';
import { Members } from './members';
import { RolesController } from './roles.controller';

@Module({ controllers: [MembersController, RolesController], providers: [Members] })
export class MembersModule {}
