name: assistant
calls: [team-a/balance, team-b/transfer, team-c/advice]
a2a:
  description: A banking assistant. A model answers, and uses the bank's agents as its tools.
