"""Requires every feature to be reachable from every language. The one list is the Rust library's listing.

What a director takes, does and gives has to be in the C header and in the Bevy plugin. Then all of the header has to be
used by each wrapper. Scene keys need no check, since every language reads them through the same schema.
"""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
OWNERS = "Director|DirectorCall|Frame|Host|Input|Recorder|Shot|Split|Subject"

# What goes by another name, or is served by something else.
IN_C = {
    "at": "position", "call": "start_recording", "live_actions": "live_action", "live_camera": "camera", "lens": "fov",
    "new": "init", "orbit_mut": "orbit_set_goal", "runner_mut": "runner_lock", "saved_len": "director_save",
    "scene_with": "init_streamed", "seed_orbit": "orbit_seed", "SeedOrbit": "orbit_seed",
    "slots": "director_init",
}  # fmt: skip
# The plugin hands out the library's own rigs and shots, with all of their methods.
IN_BEVY = {"saved_len": "save", "slots": "new"}
WHOLE_IN_BEVY = {"DirectorCall", "Shot", "Split"}
# Plumbing, and second ways to do one thing.
ONLY_FOR_C = {"size", "reserved", "user"} | {
    f"gentlecam_{name}"
    for name in ["align", "host_list_events", "scene_find", "scene_parse", "scene_settings_set_rows", "version"]
}


def source(*patterns: str) -> str:
    files = [file for pattern in patterns for file in ROOT.glob(pattern) if not file.name.endswith(".g.cs")]
    return "\n".join(re.sub(r"(?m)^\s*(//|--|/\*|\* |#).*", "", file.read_text(encoding="utf-8")) for file in files)


def words(text: str) -> str:
    """In snake case, with an underscore at each end of every word."""
    return "_" + re.sub(r"\W+", "_", re.sub(r"(?<=[a-z])(?=[A-Z])", "_", text)).lower() + "_"


def lacking(language: str, text: str, wanted: set[str]) -> list[str]:
    known = words(text)
    return [f"{language} lacks {name}" for name in sorted(wanted) if words(name) not in known]


def main() -> None:
    listed = re.findall(rf"(?m)^({OWNERS})::(?:with_)?(\w+):", source("tests/compat/api/gentlecam.txt"))
    header = source("bindings/c/include/gentlecam_ffi.h")
    functions = set(re.findall(r"\bgentlecam_\w+", header)) - ONLY_FOR_C

    def fields(struct: str) -> set[str]:
        (body,) = re.findall(rf"\{{([^{{}}]*)\}} Gentlecam{struct};", header)
        return {"".join(names) for names in re.findall(r"\(\*(\w+)\)|(\w+)(?:\[\d+\])?;", body)} - ONLY_FOR_C

    flags = set(re.findall(r"GENTLECAM_HAS_(\w+)", header))
    lists = {name for name in fields("Input") if name.endswith("_count")}
    everything = functions | fields("Input") | fields("Shot") | fields("Host")
    # Through an FFI every function and plain field is there already.
    beyond_an_ffi = lists | fields("Host") - {"event"}
    in_bevy = {IN_BEVY.get(name, name) for owner, name in listed if owner not in WHOLE_IN_BEVY}
    faults = [
        *lacking("C", header, {IN_C.get(name, name) for _, name in listed}),
        *lacking("Bevy", source("crates/bevy/src/*.rs"), in_bevy),
        *lacking("C#", source("bindings/csharp/Gentlecam/*.cs"), everything | flags),
        *lacking("JavaScript", source("bindings/js/src/*.ts"), everything | flags),
        *lacking("Python", source("bindings/python/gentlecam/*.py"), beyond_an_ffi),
        *lacking("Lua", source("bindings/lua/*.lua"), beyond_an_ffi | flags),
        *lacking("Godot's step", source("bindings/godot3/*.c"), fields("Input")),
    ]
    if faults or not listed:
        sys.exit("\n".join(faults) or "The listing names no feature.")
    print(f"{len(listed)} features reach every language, through {len(functions)} C functions")


if __name__ == "__main__":
    main()
