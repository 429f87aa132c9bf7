name: master
durable: true
calls: [team-a/balance, team-b/transfer, team-c/advice] # Each team grants it, and Moim then gives it the key.
users:
  issuers: [demo] # Nobody, until an administrator registers an issuer of this name.
  origins: [http://127.0.0.1:8100] # The example's page.
a2a:
  name: 은행-마스터-에이전트
  description: 잔액 조회, 이체, 재무 상담을 맡은 에이전트에게 연결합니다. The bank's front desk for balances, transfers and advice.
  skills:
    - id: banking
      name: 은행 업무 · Banking
      description: 잔액 조회, 이체, 재무 상담. Balances, transfers and advice.
      examples: [잔액 알려줘, 엄마에게 5만원 보내줘, What is my balance?, Send 50000 won to Mom]
