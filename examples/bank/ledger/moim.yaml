name: ledger
tenant: team-b
a2a:
  name: 원장
  description: 이체 에이전트의 원장. The books that the transfer agent debits and credits.
  listed: false
users:
  issuers: [demo]
  direct: false # It trusts its caller. With a token alone, a customer could credit their own account.
sandbox:
  retries: 3 # Safe here: its only effect is on `memory`, which a failed attempt does not save.
