/** Every refusal of the admin API, by its code: the HTTP status, and the sentence with a place for each value. */
export const REFUSALS = {
  // Signing in
  'signed-out': [
    401,
    'The session or token is missing, expired or revoked. Run "moim login", or send a token as "Authorization: Bearer".',
  ],
  'no-telemetry-token': [401, 'Send MOIM_TELEMETRY_TOKEN as "Authorization: Bearer".'],
  'wrong-password': [401, 'The name or the password is wrong.'],
  'bad-invitation': [401, 'The invitation is unknown, used or expired. Ask for a new one.'],
  'bad-link': [401, 'The link is used or expired. "moim console" prints a new one.'],
  'link-needs-admin-token': [409, 'Only the admin token itself makes a link. Members sign in by name.'],
  'too-many-attempts': [429, 'There have been too many attempts to sign in. Try again in {{minutes}} min.'],
  'set-up-already': [409, 'There is an administrator already. "moim members invite" adds more.'],
  'you-have-no-password': [409, 'You sign in through the identity provider, and have no password here.'],
  'token-has-no-account': [409, 'A token has no sessions and no password.'],
  'no-session': [404, 'You have no such session.'],
  'cookie-needs-session': [409, 'A cookie holds only a session.'],
  'no-cookie': [409, 'This request is not signed in by a cookie.'],

  // Signing a command line in from another machine
  'no-device-sign-in': [404, 'This installation does not allow signing in with a device code.'],
  'bad-user-code': [404, 'The code is unknown, used or expired. Check it, or run "moim login" again.'],
  'device-needs-member': [409, 'Only a member can sign a command line in. Sign in under your own name.'],
  'device-denied': [401, 'The sign-in was denied in the console.'],

  // Single sign-on
  'no-provider': [404, 'This installation has no identity provider.'],
  'no-provider-to-link': [409, 'This installation has no identity provider.'],
  'provider-down': [503, 'The identity provider at {{issuer}} gave no valid configuration.'],
  'provider-refused': [401, 'The sign-in was refused: the identity provider answered {{answer}}.'],
  'provider-failed': [401, 'The sign-in was refused: the identity provider gave no valid answer.'],
  'provider-unreachable': [503, 'Moim cannot reach the identity provider at {{origin}}: {{cause}}.'],
  'client-refused': [
    401,
    "The identity provider does not accept Moim's client ID and secret. An administrator must correct them.",
  ],
  'no-name-claim': [401, 'The sign-in was refused: the identity provider gave no usable {{claim}} claim.'],
  'link-needs-subject': [
    401,
    'The identity provider has not verified the address {{name}}. If it is yours, ask an administrator to run "moim members link {{name}} --subject {{subject}}".',
  ],
  'subject-taken': [409, 'That subject belongs to the account {{name}}.'],
  namesake: [
    409,
    'There is another account named {{name}}. If it is yours, ask an administrator to run "moim members link {{name}}".',
  ],
  'account-removed': [403, 'An administrator has removed your account.'],
  'foreign-return': [400, 'must be on loopback, or at MOIM_ADMIN_URL.'],
  'stale-sign-in': [400, 'This sign-in did not begin here, or has taken too long. Begin again.'],
  'bad-code': [401, 'The code is unknown, used or expired. Begin again.'],

  // Permissions, members and tenants
  'needs-permission': [403, 'That needs the permission {{permission}} in the tenant {{tenant}}.'],
  'needs-permission-somewhere': [
    403,
    'That needs the permission {{permission}}, which you have in no tenant.',
  ],
  'needs-administrator': [403, 'Only a platform administrator may do that.'],
  'no-member': [404, 'There is no such member.'],
  'not-a-member-yet': [
    404,
    'There is no member {{name}}. They sign in once through the identity provider, or for a password, an administrator invites them.',
  ],
  'member-name-taken': [409, "The name {{name}} is, or once was, another member's."],
  'member-name-reserved': [409, 'The name {{name}} stands for the admin token.'],
  'member-has-no-password': [409, '{{name}} signs in through the identity provider, and has no password.'],
  'last-administrator': [409, '{{name}} is the last administrator. Make someone else one first.'],
  'administrator-by-group': [
    409,
    '{{name}} is an administrator by the group {{group}}. Take them out of it at the identity provider, and run "moim members sign-out {{name}}".',
  ],
  'last-owner': [
    409,
    '{{subject}} is the last owner of {{tenant}}. First make an owner of someone else who has signed in.',
  ],
  'owner-has-all': [400, 'an owner has every permission.'],
  'no-role': [404, '{{subject}} has no role in {{tenant}}.'],
  'no-token': [404, 'The tenant has no such token.'],
  'no-tenant': [404, 'There is no such tenant.'],
  'tenant-taken': [409, 'There is already a tenant named {{name}}.'],
  'tenant-was-deleted': [
    409,
    'A tenant named {{name}} was deleted, and the audit log still has its name. Choose another.',
  ],
  'tenant-in-use': [409, '{{name}} still has workflows or external agents. Delete them first.'],
  'default-tenant-stays': [409, 'The tenant default cannot be deleted.'],

  // Edits that cross
  'exists-already': [409, '{{what}} exists already. Look at it again, and then repeat your change.'],
  'changed-meanwhile': [
    409,
    '{{what}} has been changed by someone else. Look at it again, and then repeat your change.',
  ],
  'newer-revision': [
    409,
    'Your change is based on revision {{base}}, but the latest is {{latest}}. "moim diff" shows what someone else has changed.',
  ],

  // Quotas and limits
  'quota-workflows': [
    403,
    'The tenant {{tenant}} has a quota of {{most}} for workflows, and uses {{used}}. This would make it {{after}}. Delete a workflow, or ask an administrator for more.',
  ],
  'quota-cpu': [
    403,
    'The tenant {{tenant}} has a quota of {{most}} for sandbox CPU, and uses {{used}}. This would make it {{after}}. Lower sandbox.cpu or sandbox.replicas, stop a workflow, end a test run, or ask an administrator for more.',
  ],
  'quota-memory': [
    403,
    'The tenant {{tenant}} has a quota of {{most}} for sandbox memory, and uses {{used}}. This would make it {{after}}. Lower sandbox.memory or sandbox.replicas, stop a workflow, end a test run, or ask an administrator for more.',
  ],
  'quota-turns': [
    403,
    'The tenant {{tenant}} has a quota of {{most}} for concurrent turns, and uses {{used}}. This would make it {{after}}. Lower the concurrency, stop a workflow, end a test run, or ask an administrator for more.',
  ],
  'quota-storage': [
    403,
    'The tenant {{tenant}} has a quota of {{most}} for stored bytes, and uses {{used}}. This would make it {{after}}. Erase tasks, delete a workflow with its revisions, or ask an administrator for more.',
  ],
  'too-many-test-runs': [403, 'A workflow may have {{most}} test runs, and all of them are busy.'],
  'too-many-chat-apps': [403, 'A tenant may have {{most}} chat apps.'],
  'too-many-secrets': [413, 'A workflow may have {{most}} secrets, of 512 KiB together.'],
  'files-too-large': [413, "The workflow's files are larger than the limit of {{most}}."],
  'request-too-large': [
    413,
    "The request is larger than {{bytes}} bytes. A workflow's files may take {{files}} of it. Upload large ones by themselves, as the CLI does.",
  ],
  'revision-past-limit': [
    400,
    'Revision {{revision}}: sandbox.{{key}}: {{wanted}} is more than the {{most}} that this installation allows.',
  ],
  'past-limit': [400, '{{wanted}} is more than the {{most}} that this installation allows'],

  // Workflows
  'no-workflow': [404, 'There is no such workflow.'],
  'no-revision': [404, 'The workflow has no revision {{revision}}.'],
  'no-file': [404, 'There is no such file.'],
  'file-not-uploaded': [
    409,
    'The file {{path}} has not been uploaded with that hash and size. Upload it, and try again.',
  ],
  'wrong-hash': [400, 'What has arrived has the hash {{sha256}}. Has the file changed meanwhile?'],
  'unknown-image': [400, '{{image}} is not an image that this installation offers. It offers: {{offered}}'],
  'no-deployment': [404, 'The workflow has no such deployment.'],
  'no-key': [404, 'The workflow has no such key.'],
  'no-secret': [404, 'The workflow has no secret named {{name}}.'],
  'workflow-taken': [409, '{{tenant}} has a workflow with that name already.'],
  'name-must-stay': [400, 'must stay {{name}}. Another one would make another workflow'],
  'no-earlier-revision': [409, 'No earlier revision has served. Name the revision to deploy.'],
  'deploy-under-way': [409, 'Revision {{revision}} is being deployed. Try again when it is done.'],
  'reserved-variable': [400, "Moim sets {{name}} itself, to the gateway's address."],
  'other-encryption-key': [409, "The workflow's secrets were stored under another MOIM_ENCRYPTION_KEY."],
  'too-early-to-reseal': [
    409,
    'It is too early to reseal: {{causes}}. Keep the previous key, and reseal again when every service has restarted and its old processes have ended.',
  ],
  'no-test-run': [404, 'No test of revision {{revision}} is running.'],
  'test-sends-no-pushes': [400, 'A test run sends no push notifications.'],

  // Agents, grants and chat apps
  'no-agent': [404, 'There is no such agent.'],
  'agent-no-longer-yours': [403, 'The agent is no longer one of yours.'],
  'is-external': [409, '{{workflow}} is an external agent. Delete it, or choose another name.'],
  'runs-here': [409, '{{workflow}} is a workflow that runs here. Choose another name.'],
  'not-external': [409, 'The workflow is not an external agent.'],
  'external-has-no-secrets': [
    409,
    'An external agent has only its credential. "moim agents register --credential" sets that.',
  ],
  'credential-for-other-server': [400, 'the agent is now on another server, so give its credential again.'],
  'unusable-card': [400, "The agent's card {{why}}."],
  'no-grant': [404, 'There is no such grant.'],
  'not-an-agent-yet': [409, '{{workflow}} is not an agent yet. Deploy it with an a2a section first.'],
  'grant-has-no-key': [409, 'The grant is {{state}}, so it has no key.'],
  'no-chat-app': [404, 'There is no such chat app.'],
  'chat-app-taken': [409, '{{tenant}} has a chat app with that name already.'],
  'no-such-card': [400, '{{tenant}} has no agent with that card.'],

  // Issuers of customers' tokens
  'no-issuer': [404, 'There is no issuer named {{name}}.'],
  'unusable-issuer': [400, 'is not an issuer that Moim can use: {{cause}}.'],
  'issuer-url-is-fixed': [
    409,
    'cannot change, because the customers of {{name}} are known by it. Remove the issuer and add the new one.',
  ],
  'issuer-url-taken': [409, 'is registered already, as {{name}}. Give that issuer another audience.'],
  'too-many-issuers': [409, 'The installation has its limit of {{most}} issuers.'],
  'bad-issuer-url': [400, 'expected an https URL without a query. Only a loopback address may use http'],
  'unregistered-issuers': [
    400,
    'names no issuer that is registered, so users.required would refuse every call. Registered: {{registered}}',
  ],

  // Tokens that Moim signs
  'bad-audience': [400, 'expected up to 1024 characters of ASCII, without spaces'],
  'audience-twice': [400, 'names an audience twice'],
  'unknown-issuer': [400, 'names the issuer {{name}}, which is not registered'],
  'audience-not-allowed': [
    403,
    'is not an audience that {{tenant}} may name for customers of {{issuer}}. An administrator can allow it',
  ],
  'no-signing-key': [404, 'There is no such signing key.'],
  'too-many-signing-keys': [409, 'The limit of {{most}} published keys is reached. Withdraw an old one.'],
  'unreadable-signing-key': [
    409,
    'The key that signs {{purpose}} was stored under another {{setting}}. Set that as the previous key, or run "moim signing-keys rotate {{purpose}} --now".',
  ],

  // Tasks and erasure
  'no-task': [404, 'There is no such task.'],
  'not-held': [
    404,
    'The task {{task}} is not held, so nothing was changed. Somebody may have decided it already.',
  ],
  'no-approval': [404, 'No such request names you or a group of yours.'],
  'approval-needs-member': [
    409,
    'Only a member can see and decide requests for approval. Sign in under your own name.',
  ],
  'own-approval': [403, 'You have asked for this yourself, so other people must decide it.'],
  'approval-closed': [
    409,
    'The request is no longer open: it is {{outcome}}. Your decision was not counted.',
  ],
  'approval-decided': [409, 'You have decided this request already, and one person counts once.'],
  'approval-held': [409, 'Its task is held after a restore. An operator must release that first.'],
  'groups-too-old': [
    403,
    'To decide for a group, you must have signed in at the identity provider within {{age}}. Sign in again.',
  ],
  'other-digest': [
    409,
    'is not that of this request. Look at the request again, and decide on what it shows.',
  ],
  'no-approval-webhook': [404, 'The tenant has no webhook for approvals.'],
  'webhook-not-public': [
    400,
    'leads to {{origin}}, which is not public, and which MOIM_OUTBOUND_ALLOW does not list.',
  ],
  'groups-come-from-provider': [
    409,
    'The groups of {{name}} come from the identity provider. Change them there.',
  ],
  'no-doubt': [404, 'There is no such doubt. Somebody may have resolved it already.'],
  'result-needs-done': [400, 'goes only with an effect that has happened.'],
  'result-not-json': [400, 'is not JSON. Put a text between double quotes.'],
  'nowhere-to-move': [409, 'The workflow is stopped, so there is no revision to move its runs to.'],
  'has-open-runs': [
    409,
    'Durable runs that have had effects or wait for the approval of a sub-task are still open: {{runs}}. Let them end or cancel them first, so that no payment stays half done.',
  ],
  'no-erasable-task': [404, 'There is no such task that you may erase.'],
  'no-conversation': [404, 'There is no such conversation.'],
  'no-caller': [404, 'There is no such caller.'],
  'no-customer': [404, 'Nothing of that customer is stored where you may erase.'],
  'ambiguous-customer': [
    409,
    '{{count}} conversations have that id, and they are not for the same customer. Name the customer too, or give the chatId.',
  ],
  'bad-task-id': [400, 'The id of a task is a UUID.'],
  'ambiguous-subject': [409, 'Several {{what}}s match: {{places}}. Name the {{missing}} too.'],

  // One value of a request, or of `moim.yaml`. The field's name goes before these
  invalid: [400, '{{cause}}'],
  required: [400, 'is required'],
  empty: [400, 'must not be empty'],
  'too-small': [400, 'must be at least {{least}}'],
  'too-big': [400, 'must be at most {{most}}'],
  'too-short': [400, 'must have at least {{least}} characters'],
  'too-long': [400, 'must have at most {{most}} characters'],
  'too-few': [400, 'must have at least {{least}} of them'],
  'too-many': [400, 'must have at most {{most}} of them'],
  'not-whole': [400, 'must be a whole number'],
  'not-one-of': [400, 'expected one of {{choices}}'],
  'bad-time': [400, 'expected a date and a time, with a year of four digits'],
  'in-the-past': [400, 'is in the past'],
  'too-far-away': [400, 'is further away than the limit of 366 days'],
  'not-printable': [400, 'expected up to {{most}} printable characters'],
  'bad-name': [400, 'expected up to 63 letters, digits, "-", "_" or "."'],
  'bad-member-name': [400, "expected letters, digits and any of . _ @ + ' -"],
  'bad-variable-name': [
    400,
    'expected a variable name: ASCII letters, digits and "_", not starting with a digit',
  ],
  'variable-too-long': [400, 'is longer than the limit of 64 KiB'],
  'bad-tool-name': [400, 'expected up to 128 ASCII letters, digits, "-", "_" or "."'],
  'used-twice': [400, 'is used twice'],
  'bad-url': [400, 'expected an http or https URL'],
  'url-with-credentials': [400, 'must not hold credentials'],
  'bad-credential': [400, 'must be printable ASCII, to fit an HTTP header'],
  'bad-header': [400, "expected a header's name"],
  'reserved-header': [400, 'is a header that Moim sets itself'],
  'bad-address': [400, 'expected an address or a range such as 10.0.0.0/8'],
  'not-for-tokens': [400, 'is for people, and not for tokens'],

  // admin-api itself
  'no-route': [404, 'The admin API has no such route.'],
  'database-down': [503, 'The database does not answer. Try again.'],
  internal: [500, "admin-api could not handle the request. Its log has the error's type and place."],
} as const;
