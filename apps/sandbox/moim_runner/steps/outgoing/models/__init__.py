"""Requests to the APIs of OpenAI and Anthropic, at whichever host. No text of theirs is kept."""
