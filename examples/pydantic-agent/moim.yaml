name: pydantic-agent
agent: agent.py:agent
tools:
  look_up_order: { readOnly: true }
  refund: { check: agent.py:find_refund }
a2a:
  description: Looks up orders, and refunds one after the caller has confirmed it.
  skills:
    - id: refund
      examples: [What did order A-1002 cost?, Refund order A-1001]
