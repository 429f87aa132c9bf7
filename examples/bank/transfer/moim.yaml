name: transfer
tenant: team-b
a2a:
  name: 이체처리-에이전트
  description: 고객이 확인하면 이체합니다. Moves money after the customer confirms.
  skills:
    - id: transfer
      name: 이체 · Transfer
      description: 받는 분과 금액을 확인받은 뒤 한 번만 이체합니다. Confirms recipient and amount, then pays once.
      examples: [엄마에게 5만원 보내줘, Send 50000 won to Mom]
sandbox:
  retries: 0 # The default, and the right one here: a turn that may have paid must not run again.
