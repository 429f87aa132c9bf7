"""Hosts the object that `agent` in moim.yaml names, as the workflow's one step.

Each framework has a folder, which is imported only for an agent of that framework. `loading.py` chooses it.
The adapters of durable frameworks are written against `AgentTurn` in `turn.py`.
"""
