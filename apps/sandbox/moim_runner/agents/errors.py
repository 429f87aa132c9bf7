class UnsupportedError(Exception):
    """Moim cannot host this agent, so its deploy fails. The message says what to change."""
