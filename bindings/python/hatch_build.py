"""Puts the shared library that GENTLECAM_LIBRARY names into the wheel."""

import os
import sysconfig
from pathlib import Path
from typing import Any

from hatchling.builders.config import BuilderConfig
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class NativeLibrary(BuildHookInterface[BuilderConfig]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        library = Path(os.environ.get("GENTLECAM_LIBRARY", ""))
        if not library.is_file():
            raise SystemExit("Set GENTLECAM_LIBRARY to the full path of the shared library; see docs/adapters.md.")
        build_data["force_include"][str(library)] = f"gentlecam/native{library.suffix}"
        build_data["pure_python"] = False
        build_data["tag"] = "py3-none-" + sysconfig.get_platform().replace("-", "_").replace(".", "_")
