name: transfer
tenant: team-b
durable: true
calls: [team-b/ledger]
users:
  issuers: [demo]
  direct: false # Customers come through the master.
a2a:
  name: 이체처리-에이전트
  description: 고객이 확인하면 이체합니다. Moves money after the customer confirms.
  skills:
    - id: transfer
      name: 이체 · Transfer
      description: 받는 분과 금액을 확인받은 뒤 한 번만 이체합니다. Confirms recipient and amount, then pays once.
      examples: [엄마에게 5만원 보내줘, Send 50000 won to Mom]
sandbox:
  settlingTime: 1s # The wait before a check. A real core system may be slower, and need the default of 30s.
