"""Writes a call to every public function, from rustdoc's JSON: calls.py DOC.json > calls.rs

A kind of signature that it does not know stops it, so no function is left out unnoticed.
"""

import json
import sys
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import Any

Node = dict[str, Any]

TYPE_ARGUMENTS = {"T": ["f32", "Vec2", "Vec3", "Angle", "Quat"], "N": ["1", "8", "32"], "B": ["[u8; 999]"]}
# Of the types and functions that hold chunks.
CHUNK_ARGUMENTS = {"T": "&Level", "S": "[ChunkSlot<&Level>; 100]"}
# `Debug` formats floats, which can panic inside `core`. `Hash` and `Eq` are derived.
# The rest are hidden, and serve the crate that reads keys.
UNPROVED_TRAITS = {"Debug", "Hash", "Eq", "Choice", "Keys", "Read"}


def spell(node: Node, names: dict[str, str]) -> str:
    """A type as source code, with `_` wherever the compiler can infer it."""
    [(kind, inner)] = node.items()
    match kind:
        case "primitive":
            return str(inner)
        case "generic":
            return names.get(inner, "_")
        case "borrowed_ref":
            return ("&mut " if inner["is_mutable"] else "&") + spell(inner["type"], names)
        case "resolved_path":
            return spell_path(inner, names)
        case "array":
            return f"[{spell(inner['type'], names)}; {inner['len']}]"
        case "impl_trait":
            bound = inner[0]["trait_bound"]["trait"]
            if bound["path"] == "Into":
                return spell(arguments(bound)[0]["type"], names)
            return {"Host": "AnyHost"}[bound["path"]]
    raise ValueError(f"unknown kind of type: {node}")


def arguments(path: Node) -> list[Node]:
    given = path["args"]["angle_bracketed"]["args"] if path["args"] else []
    return [argument for argument in given if "lifetime" not in argument]


def spell_path(path: Node, names: dict[str, str]) -> str:
    spelt = [
        spell(argument["type"], names) if "type" in argument else names.get(argument["const"]["expr"], "_")
        for argument in arguments(path)
    ]
    return str(path["path"]).split("::")[-1] + (f"<{', '.join(spelt)}>" if spelt else "")


def type_parameters(node: Node) -> list[str]:
    return [one["name"] for one in node["generics"]["params"] if "lifetime" not in one["kind"]]


def call(owner: str, item: Node, names: dict[str, str]) -> str:
    signature = item["inner"]["function"]["sig"]
    inputs = [
        f"any::<{spell(kind, names)}>()" if "impl_trait" in json.dumps(kind) else "any()"
        for _, kind in signature["inputs"]
    ]
    own = type_parameters(item["inner"]["function"])
    given = f"::<{', '.join(CHUNK_ARGUMENTS.values())}>" if own[:2] == [*CHUNK_ARGUMENTS] else "::<8>" * (own == ["N"])
    expression = f"{owner}{item['name']}{given}({', '.join(inputs)})"
    is_iterator = "impl_trait" in (signature["output"] or {})
    return f"{expression}.for_each(keep)" if is_iterator else f"keep({expression})"


def calls(index: dict[str, Node]) -> Iterator[str]:
    for item in index.values():
        members = item["inner"].get("module", item["inner"].get("impl", {})).get("items", [])
        functions = [
            index[str(member)]
            for member in members
            if "function" in index.get(str(member), {}).get("inner", {})
        ]
        block = item["inner"].get("impl")
        if block is None:
            yield from (call("", function, {}) for function in functions)
            continue
        trait = block["trait"]
        is_hidden = "src/settings/" in (item["span"] or {"filename": ""})["filename"]
        if is_hidden or block["blanket_impl"] or not functions or (trait and trait["path"] in UNPROVED_TRAITS):
            continue
        # The host that is a closure only passes its event on.
        if "generic" in block["for"]:
            continue
        parameters = type_parameters(block)
        holds_chunks = "Chunk" in json.dumps([block["for"], trait])
        choices = [[CHUNK_ARGUMENTS[name]] if holds_chunks else TYPE_ARGUMENTS[name] for name in parameters]
        for choice in product(*choices):
            names = dict(zip(parameters, choice, strict=True))
            owner = spell(block["for"], names) + (f" as {spell_path(trait, names)}" if trait else "")
            yield from (call(f"<{owner}>::", function, names) for function in functions)


def main() -> None:
    found = sorted(calls(json.loads(Path(sys.argv[1]).read_text())["index"]))
    if not any("::step(" in one for one in found):
        sys.exit("calls.py: found no `step`; has rustdoc's format changed?")
    print("&[", *(f"    || {one}," for one in found), "]", sep="\n")


if __name__ == "__main__":
    main()
