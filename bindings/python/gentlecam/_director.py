"""A director and its scene."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from ._library import block, call, chosen, constants, ffi, lib, sized

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._header import Convention, InputFields, Motion

Vec3 = tuple[float, float, float]
SphereCast = Callable[[Vec3, Vec3, float], float | None]
Custom = Callable[[int, float], None]
Adjust = Callable[[int, Any], None]

_MOST_EVENTS = 64
_CONVENTIONS, _HAS, _MOTIONS, _REASONS = map(constants, ["CONVENTION", "HAS", "MOTION", "REASONS"])
_HAS |= {"carrier_velocity": _HAS["carrier"], "carrier_spin": _HAS["carrier"]}
_EVENT_KINDS = {number: name for name, number in constants("EVENT_KIND").items()}
_LISTS = {
    "members": ("GentlecamMember[]", "member_count"),
    "future": ("GentlecamVec3[]", "future_count"),
    "targets": ("GentlecamNumberedTarget[]", "target_count"),
}


@dataclass(frozen=True)
class Shot:
    """What to draw with. One of `fov`, in radians, and `ortho_height` is 0. The rotation is X, Y, Z, W."""

    position: Vec3
    rotation: tuple[float, float, float, float]
    fov: float
    ortho_height: float
    aspect: float
    time_scale: float
    reasons: frozenset[str]
    raw: Any

    @property
    def centre(self) -> tuple[float, float]:
        """The point at Z = 0 that a 2D camera looks at. A rotating shake tilts it away from the position."""
        x, y, z, w = self.rotation
        reach = 2 * self.position[2] / (1 - 2 * (x * x + y * y))
        return (self.position[0] - reach * (x * z + w * y), self.position[1] - reach * (y * z - w * x))

    @property
    def roll(self) -> float:
        """The turn of a 2D camera, in radians from +X towards +Y."""
        x, y, z, w = self.rotation
        return math.atan2(2 * (x * y + z * w), 1 - 2 * (y * y + z * z))


@dataclass(frozen=True)
class Event:
    """Something that happened to the item of this name."""

    kind: str
    name: str
    marker: int
    handle: int


def _tuple(vector: Any) -> Vec3:
    return (vector.x, vector.y, vector.z)


class Director:
    """Plays a scene file. `raw` and `scene` are the pointers that the C functions take."""

    def __init__(self, toml: str | bytes, convention: "Convention" = "y_up", file_name: str = "scene.toml") -> None:
        text = ffi.from_buffer(toml.encode() if isinstance(toml, str) else toml)
        size = ffi.new("size_t *")
        call("scene_parse", ffi.NULL, 0, text, len(text), file_name.encode(), size)
        self.scene = block("GentlecamScene *", size[0])
        call("scene_parse", self.scene, size[0], text, len(text), file_name.encode(), size)
        self.raw = block("GentlecamDirector *", lib.gentlecam_director_size())
        call("director_init", self.raw, lib.gentlecam_director_size(), chosen(_CONVENTIONS, convention, "convention"))
        self.events: list[Event] = []
        self.dropped_events = 0
        self._heard = ffi.new("GentlecamCameraEvent[]", _MOST_EVENTS)

    def step(
        self,
        position: Iterable[float],
        dt: float,
        motion: "Motion" = "ground",
        sphere_cast: SphereCast | None = None,
        custom: Custom | None = None,
        adjust: Adjust | None = None,
        **fields: "Unpack[InputFields]",
    ) -> Shot:
        """`fields` are any others of GentlecamInput. `adjust` gets a stage and a GentlecamPose to change.

        If a callback raises, the step is completed and then raises.
        """
        given: dict[str, Any] = {name: value for name, value in fields.items() if value is not None}
        for name, (kind, count) in _LISTS.items():
            if name in given:
                given |= {name: ffi.new(kind, given[name]), count: len(given[name])}
        given |= {
            "has": sum({_HAS.get(name, 0) for name in given}),
            "motion": chosen(_MOTIONS, motion, "motion"),
            "member_size": ffi.sizeof("GentlecamMember"),
        }
        host, shot = sized("GentlecamHost"), sized("GentlecamShot")
        event_size = ffi.sizeof("GentlecamCameraEvent")
        heard = sized("GentlecamEventList", events=self._heard, capacity=_MOST_EVENTS, event_size=event_size)
        call("host_list_events", host, heard)
        raised: list[BaseException] = []
        hooks = {"sphere_cast": sphere_cast and _as_in_c(sphere_cast), "custom": custom, "adjust": adjust}
        callbacks = {name: _callback(getattr(host, name), hook, raised) for name, hook in hooks.items() if hook}
        for name, callback in callbacks.items():
            setattr(host, name, callback)

        self.events = []
        request = sized("GentlecamInput", position=tuple(position), dt=dt, **given)
        call("director_step", self.raw, self.scene, request, host, shot)
        self.events = [self._event(event) for event in self._heard[0 : heard.count]]
        self.dropped_events = heard.dropped
        if raised:
            raise raised[0]
        turn = shot.pose.rotation
        reasons = frozenset(name for name, bit in _REASONS.items() if shot.reasons & bit)
        lens = (shot.fov, shot.ortho_height, shot.aspect)
        return Shot(_tuple(shot.pose.position), (*_tuple(turn), turn.w), *lens, shot.time_scale, reasons, shot)

    def start_cue(self, name: str) -> int:
        """Returns the cue's handle."""
        cue, handle = ffi.new("uint32_t *"), ffi.new("uint32_t *")
        call("scene_find", self.scene, lib.GENTLECAM_ITEM_KIND_CUE, name.encode(), cue)
        call("director_start_cue", self.raw, self.scene, cue[0], handle)
        return int(handle[0])

    def world_to_screen(self, point: Iterable[float]) -> tuple[float, float] | None:
        """From 0 to 1 from the bottom left, or None for a point behind the camera."""
        screen, is_in_front = ffi.new("GentlecamVec2 *"), ffi.new("GentlecamBool *")
        call("director_world_to_screen", self.raw, ffi.new("GentlecamVec3 *", tuple(point)), screen, is_in_front)
        return (screen.x, screen.y) if is_in_front[0] else None

    def _event(self, event: Any) -> Event:
        name, length = ffi.new("const char **"), ffi.new("size_t *")
        call("scene_name", self.scene, event.item_kind, event.id, name, length)
        return Event(_EVENT_KINDS[event.kind], ffi.unpack(name[0], length[0]).decode(), event.marker, event.handle)


def _as_in_c(sphere_cast: SphereCast) -> Callable[..., bool]:
    def cast(start: Any, end: Any, radius: float, distance: Any) -> bool:
        hit = sphere_cast(_tuple(start), _tuple(end), radius)
        distance[0] = hit or 0.0
        return hit is not None

    return cast


def _callback(field: Any, hook: Callable[..., Any], raised: list[BaseException]) -> Any:
    def note(_kind: object, error: BaseException, _trace: object) -> None:
        raised.append(error)

    return ffi.callback(ffi.typeof(field), lambda _user, *arguments: hook(*arguments), onerror=note)
