"""How a server is set up, and the limits on its requests."""

from dataclasses import dataclass, field
from ipaddress import ip_address

from ..core.errors import InputError
from ..core.files import MEGABYTE
from ..kb.query import Limits

MAX_BODY_BYTES = MEGABYTE
MAX_UPLOAD_BYTES = 64 * MEGABYTE
"""For a request that carries tracks or photos."""
MAX_UPLOADS = 200
MAX_PROCESSES = 64
MIN_TOKEN_CHARACTERS = 16


@dataclass(frozen=True)
class Settings:
    host: str = "127.0.0.1"
    port: int = 8000
    token: str = field(default="", repr=False)
    """If set, every request must carry it."""
    public: bool = False
    """Anyone who can reach the server, and any web page, may read the graph."""
    allowed_hosts: tuple[str, ...] = ()
    """Names other than loopback's under which the server is reached."""
    query_limits: Limits = field(default_factory=Limits)
    model_limits: Limits = field(default_factory=lambda: Limits(seconds=300, megabytes=12_288))
    processes: int = 1
    """They share the port. Each has its own lanes, workers and models."""

    def __post_init__(self) -> None:
        if not 0 <= self.port <= 65535:
            raise InputError("the port must be between 0 and 65535")
        if not 1 <= self.processes <= MAX_PROCESSES:
            raise InputError(f"--processes must be from 1 to {MAX_PROCESSES}")
        if self.token and self.public:
            raise InputError("--public serves without a token, but ENSUE_TOKEN is set; choose one")
        if self.token and not (len(self.token) >= MIN_TOKEN_CHARACTERS and self.token.isascii()):
            raise InputError(f"ENSUE_TOKEN must have at least {MIN_TOKEN_CHARACTERS} characters, all ASCII")
        outside = [name for name in (self.host, *self.allowed_hosts) if not is_loopback(name)]
        if outside and not (self.token or self.public):
            raise InputError(
                f"serving at '{outside[0]}' opens the graph to other machines; set ENSUE_TOKEN to a secret"
                " that callers must send, or publish the graph to everyone with --public"
            )


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host.lower() == "localhost"
