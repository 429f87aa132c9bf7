import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module';
import { CookieController } from './cookie.controller';
import { IdentityProvider } from './identity-provider';
import { KnownDevices } from './known-devices';
import { Links } from './links';
import { MeController } from './me.controller';
import { OidcController } from './oidc.controller';
import { Oidc } from './oidc';
import { SignInController } from './sign-in.controller';
import { SignIn } from './sign-in';
import { Throttle } from './throttle';

@Module({
  imports: [AccessModule],
  controllers: [SignInController, OidcController, MeController, CookieController],
  providers: [IdentityProvider, KnownDevices, Links, Oidc, SignIn, Throttle],
})
export class SignInModule {}
