import type pg from 'pg';
import { ConnectionError } from './errors';

/** For `channel_binding=require`. The driver binds when it can, and would otherwise go on without. */
export function requireChannelBinding({ connection }: pg.Client, usesTls: boolean): void {
  let isBound = false;
  // These listeners come before the driver's, so no password is sent.
  const refuse = () =>
    connection.stream.destroy(
      new ConnectionError('the server does not offer channel binding, which channel_binding requires', true),
    );
  connection
    .on('authenticationCleartextPassword', refuse)
    .on('authenticationMD5Password', refuse)
    .on('authenticationSASL', ({ mechanisms }: { mechanisms: string[] }) => {
      if (!usesTls || !mechanisms.includes('SCRAM-SHA-256-PLUS')) refuse();
    })
    // The driver checks the server's proof in this message.
    .on('authenticationSASLFinal', () => (isBound = true))
    .on('authenticationOk', () => {
      if (!isBound) refuse();
    });
}
