name: refunds
agent: graph.py:graph
tools:
  look_up_order: { readOnly: true }
  refund: { check: graph.py:find_refund }
a2a:
  description: Refunds an order. Above 50,000 won, a person confirms first.
  skills:
    - id: refund
      examples: [Refund order A-1001, Refund order A-1002]
