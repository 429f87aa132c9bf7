"""Which customer a call is for, and what its agent is told of them. The rules are the gateway's."""

from collections.abc import Callable, Sequence
from contextvars import ContextVar
from dataclasses import dataclass, field, replace

from moim_runner.frames import Json

type Identity = tuple[str, str]


@dataclass(frozen=True)
class Users:
    """The `users` of a `moim.yaml`."""

    issuers: Sequence[str] = ()
    claims: Sequence[str] = ()
    required: bool = False


@dataclass(frozen=True)
class StandIn:
    """A stand-in that accepts customers. The other arguments are those under `users` in its `moim.yaml`."""

    run: Callable[[Json], object]
    issuers: Sequence[str] = ()
    claims: Sequence[str] = ()
    required: bool = False


@dataclass(frozen=True)
class Call:
    #: The issuer and the subject. They keep tasks apart, also at an agent that is not told of them.
    identity: Identity | None = None
    #: All that the token has.
    claims: Json = field(default_factory=dict)
    #: Every agent so far lists the issuer.
    is_told: bool = False
    chain: tuple[str, ...] = ()

    @property
    def owner(self) -> tuple[str | None, Identity | None]:
        """Whose tasks and memory it reaches: the calling agent's, or the test's, for this customer."""
        return self.chain[-1] if self.chain else None, self.identity

    def admitted_by(self, users: Users | StandIn) -> "Call":
        is_listed = self.identity is not None and self.identity[0] in users.issuers
        if self.identity and not is_listed and not self.chain:
            raise PermissionError(f"moim.yaml does not list {self.identity[0]!r} under users.issuers.")
        if users.required and not (self.is_told and is_listed):
            raise PermissionError("This agent acts only for a verified customer.")
        return replace(self, is_told=self.is_told and is_listed)

    def as_seen_by(self, users: Users | StandIn) -> Json:
        """The fields for a step's `a2a`."""
        user = None
        if self.identity and self.is_told:
            claims = {name: self.claims[name] for name in users.claims if name in self.claims}
            user = {"issuer": self.identity[0], "subject": self.identity[1], "claims": claims}
        return {"user": user, "chain": list(self.chain)}


#: What the running turn's own calls carry, as its pass does on the platform.
passed_on: ContextVar[Call] = ContextVar("passed_on")
