"""Durable runs: steps that can be started again from the top, because a journal holds what they have done.

Start with `run.py`. The calls that a step can make are in `records.py`, `effects.py` and `waiting.py`.
"""
