class CallError(Exception):
    """A sub-agent was not found, refused a call, or could not be reached. A task that fails is a `Result`."""

    def __init__(self, message: str, *, reason: str, task_id: str | None = None) -> None:
        super().__init__(message)
        #: Such as `AGENT_NOT_FOUND`, `UNAUTHENTICATED` or `TASK_NOT_FOUND`. After `UNAVAILABLE` the
        #: message may have run.
        self.reason = reason
        #: The sub-task, if one is known to exist.
        self.task_id = task_id
