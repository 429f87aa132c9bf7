import { Module } from '@nestjs/common';
import { SigningKeysModule } from '../signing-keys/signing-keys.module';
import { EvidenceDesk } from './evidence';
import { EvidenceController } from './evidence.controller';

@Module({ imports: [SigningKeysModule], controllers: [EvidenceController], providers: [EvidenceDesk] })
export class EvidenceModule {}
