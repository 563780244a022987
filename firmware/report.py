"""Prints each chip's figures, and holds them to their limits: report.py FIGURES

FIGURES has lines of `CHIP CAMERA FIGURE VALUE`.
"""

import sys
from pathlib import Path
from typing import NamedTuple

KIB = 1024
COLUMNS = ("mean", "worst", "settled", "flash", "state", "stack")
CHIPS = ("cortex-m4f", "cortex-m0", "rv32imac")
RIGS = ("orbit", "runner")


class Limit(NamedTuple):
    chip: str
    camera: str
    figure: str
    most: int


LIMITS = [
    *(Limit("cortex-m4f", rig, figure, 1000) for rig in RIGS for figure in ("mean", "worst")),
    *(Limit("cortex-m0", rig, "mean", 30_000) for rig in RIGS),
    Limit("cortex-m0", "orbit", "worst", 36_000),
    Limit("cortex-m0", "runner", "worst", 30_000),
    Limit("cortex-m4f", "level", "mean", 11_000),
    Limit("cortex-m4f", "level", "worst", 48_000),
    Limit("cortex-m4f", "spring", "flash", 2 * KIB),
    *(Limit("cortex-m4f", rig, "flash", 10 * KIB) for rig in RIGS),
    Limit("cortex-m4f", "level", "flash", 82 * KIB),
    Limit("cortex-m4f", "no-level", "flash", 20 * KIB),
    *(Limit("cortex-m4f", rig, "state", 256) for rig in RIGS),
    Limit("cortex-m4f", "level", "state", 4864),
    *(Limit(chip, rig, "stack", KIB) for chip in CHIPS for rig in RIGS),
]


def print_table(figures: dict[tuple[str, str, str], int]) -> None:
    print("Instructions per frame (not cycles), then bytes.")
    print(f"{'':24}", *(f"{column:>9}" for column in COLUMNS))
    for chip, camera in dict.fromkeys(key[:2] for key in figures):
        print(f"{chip:12}{camera:12}", *(f"{figures[chip, camera, column]:9,}" for column in COLUMNS))


def main() -> None:
    rows = (line.split() for line in Path(sys.argv[1]).read_text().splitlines())
    figures = {(chip, camera, figure): int(value) for chip, camera, figure, value in rows}
    print_table(figures)
    settled = [Limit(chip, rig, "settled", figures[chip, rig, "mean"]) for chip in CHIPS for rig in RIGS]
    passed = [limit for limit in LIMITS + settled if figures[limit[:3]] > limit.most]
    if passed:
        sys.exit("\n".join(f"{' '.join(limit[:3])} is over its limit of {limit.most:,}." for limit in passed))


if __name__ == "__main__":
    main()
