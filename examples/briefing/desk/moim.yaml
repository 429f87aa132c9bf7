name: briefing
calls: [research, translation]
a2a:
  description: Answers a question about the bank's products with a briefing in Korean.
  skills:
    - id: briefing
      examples: [What about closing a deposit early?]
