"""The C library, and calls into it."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from cffi import FFI

if TYPE_CHECKING:
    from ._header import Function, Library

_HERE = Path(__file__).parent
ffi: Any = FFI()
ffi.cdef((_HERE / "gentlecam_ffi.h").read_text(encoding="utf-8"))
lib: "Library" = ffi.dlopen(str(next(_HERE.glob("native.*"))))


class GentlecamError(ValueError):
    """A call was refused, and the camera is as it was. `line` is 0 unless a file is at fault."""

    def __init__(self, message: str, field: str = "", line: int = 0) -> None:
        super().__init__(message)
        self.field = field
        self.line = line


def call(name: "Function", *arguments: object) -> None:
    """Calls `gentlecam_NAME` with these arguments and a place for the error."""
    error = ffi.new("GentlecamError *")
    if getattr(lib, f"gentlecam_{name}")(*arguments, error) != lib.GENTLECAM_STATUS_OK:
        raise GentlecamError(ffi.string(error.message).decode(), ffi.string(error.field).decode(), error.line)


def constants(kind: str) -> dict[str, int]:
    prefix = f"GENTLECAM_{kind}_"
    return {name.removeprefix(prefix).lower(): getattr(lib, name) for name in dir(lib) if name.startswith(prefix)}


def chosen(choices: dict[str, int], name: str, field: str) -> int:
    if name not in choices:
        raise GentlecamError(f"{field} must be one of {', '.join(choices)}; found {name!r}", field)
    return choices[name]


def block(kind: str, size: int) -> Any:
    """Aligned memory, which lives as long as the pointer."""
    align = lib.gentlecam_align()
    memory = ffi.new("char[]", size + align)
    return ffi.gc(ffi.cast(kind, memory + -int(ffi.cast("uintptr_t", memory)) % align), lambda _: memory)


def sized(kind: str, **fields: object) -> Any:
    return ffi.new(f"{kind} *", {"size": ffi.sizeof(kind), **fields})
