import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module';
import { Admission } from './admission';
import { CookieController } from './cookie.controller';
import { DeviceSignIns } from './device-sign-ins';
import { DeviceController } from './device.controller';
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
  controllers: [SignInController, OidcController, DeviceController, MeController, CookieController],
  providers: [Admission, DeviceSignIns, IdentityProvider, KnownDevices, Links, Oidc, SignIn, Throttle],
})
export class SignInModule {}
