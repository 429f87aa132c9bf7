import { Module } from '@nestjs/common';
import { ChatAppsController, ChatController } from './chat.controller';
import { Chats } from './chats';

@Module({ controllers: [ChatController, ChatAppsController], providers: [Chats] })
export class ChatModule {}
