name: advice
tenant: team-c
a2a:
  name: 재무상담-에이전트
  description: 저축과 투자를 상담합니다. Gives advice on saving and investing, as a stream.
  skills:
    - id: advice
      name: 재무 상담 · Advice
      description: 저축과 투자에 관한 일반적인 조언. General advice on saving and investing.
      examples: [저축 방법을 추천해줘, Any advice on saving?]
