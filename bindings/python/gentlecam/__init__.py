"""A game camera that moves gently. The manual's page is docs/adapters.md."""

from ._director import Director, Event, Shot
from ._library import GentlecamError, call, ffi, lib

__all__ = ["Director", "Event", "GentlecamError", "Shot", "call", "ffi", "lib"]
