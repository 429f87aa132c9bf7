name: balance
tenant: team-a
calls: [team-b/transfer]
users:
  issuers: [demo] # It trusts no caller, so a customer's MCP client may call it with a token alone.
a2a:
  name: 잔액조회-에이전트
  description: 계좌 잔액을 알려 줍니다. Tells the customer's account balances.
mcp:
  tools: # Each tool is also a skill on the agent's card.
    - name: get_balance
      description: 계좌 잔액 조회. Look up an account's balance.
      inputSchema:
        type: object
        properties:
          account: { type: string, enum: [checking, savings] }
