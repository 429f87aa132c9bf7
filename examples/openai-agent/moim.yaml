name: openai-agent
agent: agent.py:agent
tools:
  look_up_order: { readOnly: true }
  refund: { check: agent.py:find_refund }
a2a:
  description: Looks up orders, and refunds one once the customer has confirmed.
  skills:
    - id: refund
      examples: [Refund order A-1001, What did order A-1002 cost?]
