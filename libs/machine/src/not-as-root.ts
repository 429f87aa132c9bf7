type Command = [program: string, ...args: string[]];

/** PostgreSQL and PgBouncer refuse root. In a user namespace root can go by another name, and still reach its own files. */
export const notAsRoot = (command: Command): Command =>
  process.getuid?.() === 0
    ? ['unshare', '--user', '--map-user=65534', '--map-group=65534', ...command]
    : command;
