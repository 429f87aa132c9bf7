import { Module } from '@nestjs/common';
import { GroupsController } from './groups.controller';
import { MembersController } from './members.controller';
import { Members } from './members';
import { RolesController } from './roles.controller';

@Module({ controllers: [MembersController, GroupsController, RolesController], providers: [Members] })
export class MembersModule {}
