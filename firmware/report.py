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


class Target(NamedTuple):
    chip: str
    camera: str
    figure: str
    most: int
    # Where a figure is over `most`, it is reported, and fails only beyond this.
    ceiling: int | None = None


TARGETS = [
    *(Target("cortex-m4f", rig, figure, 1000) for rig in RIGS for figure in ("mean", "worst")),
    *(Target("cortex-m0", rig, "mean", 30_000) for rig in RIGS),
    Target("cortex-m0", "orbit", "worst", 30_000, ceiling=36_000),
    Target("cortex-m0", "runner", "worst", 30_000),
    Target("cortex-m4f", "spring", "flash", 2 * KIB),
    *(Target("cortex-m4f", rig, "flash", 10 * KIB) for rig in RIGS),
    Target("cortex-m4f", "level", "flash", 40 * KIB, ceiling=80 * KIB),
    Target("cortex-m4f", "no-level", "flash", 20 * KIB, ceiling=21 * KIB),
    *(Target("cortex-m4f", rig, "state", 256) for rig in RIGS),
    Target("cortex-m4f", "level", "state", 2 * KIB, ceiling=4864),
    *(Target(chip, rig, "stack", KIB) for chip in CHIPS for rig in RIGS),
]


def print_table(figures: dict[tuple[str, str, str], int]) -> None:
    print("Instructions per frame (not cycles), then bytes.")
    print(f"{'':24}", *(f"{column:>9}" for column in COLUMNS))
    for chip, camera in dict.fromkeys(key[:2] for key in figures):
        print(f"{chip:12}{camera:12}", *(f"{figures[chip, camera, column]:9,}" for column in COLUMNS))


def holds(target: Target, value: int) -> bool:
    allowed = value <= (target.ceiling or target.most)
    verdict = "met" if value <= target.most else "MISSED" if allowed else "FAILED"
    print(
        f"{verdict:7}{target.chip} {target.camera} {target.figure}: {value:,}, to a target of {target.most:,}"
    )
    return allowed


def main() -> None:
    rows = (line.split() for line in Path(sys.argv[1]).read_text().splitlines())
    figures = {(chip, camera, figure): int(value) for chip, camera, figure, value in rows}
    print_table(figures)
    print()
    settled = [Target(chip, rig, "settled", figures[chip, rig, "mean"]) for chip in CHIPS for rig in RIGS]
    verdicts = [holds(target, figures[target[:3]]) for target in TARGETS + settled]
    sys.exit(0 if all(verdicts) else "A figure has gone over its limit.")


if __name__ == "__main__":
    main()
