"""Prints a crate's public API from rustdoc's JSON, one item to a line: rust_api.py DOC.json

A kind of item or type that it does not know stops it, so nothing is left out unnoticed.
"""

import json
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

Node = dict[str, Any]

# What Rust 1.95 and 1.96 write.
FORMAT_VERSION = 57
# The compiler's own marker traits come and go between its versions.
KEPT_AUTO_TRAITS = {"Send", "Sync", "Unpin"}
INTERNAL_TRAITS = {"Choice", "Keys", "Read", "StructuralPartialEq", "TrivialClone"}


def angled(parts: Iterable[str]) -> str:
    joined = ", ".join(parts)
    return f"<{joined}>" if joined else ""


def argument(node: Node) -> str:
    [(kind, inner)] = node.items()
    return spell(inner) if kind == "type" else inner["expr"] if kind == "const" else inner


def path(node: Node) -> str:
    name = str(node["path"].split("::")[-1])
    [(kind, inner)] = (node["args"] or {"angle_bracketed": {"args": [], "constraints": []}}).items()
    if kind == "parenthesized":
        return f"{name}({', '.join(map(spell, inner['inputs']))})"
    bound = [f"{one['name']} = {argument(one['binding']['equality'])}" for one in inner["constraints"]]
    return name + angled([*map(argument, inner["args"]), *bound])


def bounds(nodes: list[Node]) -> str:
    return " + ".join(path(one["trait_bound"]["trait"]) for one in nodes if "trait_bound" in one)


def spell(node: Node) -> str:
    [(kind, inner)] = node.items()
    match kind:
        case "primitive" | "generic":
            return str(inner)
        case "resolved_path":
            return path(inner)
        case "borrowed_ref":
            lifetime = f"{inner['lifetime']} " if inner["lifetime"] else ""
            return f"&{lifetime}{'mut ' if inner['is_mutable'] else ''}{spell(inner['type'])}"
        case "array":
            return f"[{spell(inner['type'])}; {inner['len']}]"
        case "slice":
            return f"[{spell(inner)}]"
        case "tuple":
            return f"({', '.join(map(spell, inner))})"
        case "impl_trait":
            return f"impl {bounds(inner)}"
        case "dyn_trait":
            return "dyn " + " + ".join(path(one["trait"]) for one in inner["traits"])
        case "qualified_path":
            return f"{spell(inner['self_type'])}::{inner['name']}"
    raise ValueError(f"unknown kind of type: {node}")


def generics(node: Node) -> str:
    def parameter(one: Node) -> str:
        [(kind, inner)] = one["kind"].items()
        if kind == "const":
            default = f" = {inner['default']}" if inner["default"] else ""
            return f"const {one['name']}: {spell(inner['type'])}{default}"
        needs = bounds(inner["bounds"]) if kind == "type" else ""
        default = f" = {spell(inner['default'])}" if inner.get("default") else ""
        return f"{one['name']}{': ' if needs else ''}{needs}{default}"

    return angled(parameter(one) for one in node["params"] if not one["name"].startswith("impl "))


class Listing:
    def __init__(self, document: Node) -> None:
        self.index: dict[str, Node] = document["index"]

    def items(self, ids: Iterable[int | None]) -> list[Node]:
        return [self.index[str(one)] for one in ids if str(one) in self.index]

    def lines(self, item: Node, owner: str = "") -> Iterator[str]:
        [(kind, inner)] = item["inner"].items()
        name = f"{owner}{item['name']}"
        growable = " (can grow)" if "non_exhaustive" in item["attrs"] else ""
        match kind:
            case "module":
                for member in self.items(inner["items"]):
                    yield from self.lines(member, "" if inner["is_crate"] else f"{name}::")
            case "use":
                targets = self.items([inner["id"]])
                if targets and owner != "prelude::":
                    yield from self.lines(targets[0], owner)
                else:
                    yield f"{owner}{inner['name']}: use {inner['source']}"
            case "struct" | "enum":
                yield f"{name}: {kind}{generics(inner['generics'])}{growable}"
                shape = inner.get("kind", {})
                if shape == "unit":
                    yield f"{name}: const {name}"
                    shape = {}
                fields = shape.get("plain", {}).get("fields", []) + shape.get("tuple", [])
                for member in self.items(fields + inner.get("variants", [])):
                    yield from self.lines(member, f"{name}::")
                for block in self.items(inner["impls"]):
                    yield from self.implementation(block["inner"]["impl"], name)
            case "trait":
                yield f"{name}: trait"
                for member in self.items(inner["items"]):
                    yield from self.lines(member, f"{name}::")
                for block in self.items(inner["implementations"]):
                    yield from self.implementation(block["inner"]["impl"], name)
            case "variant":
                fields = [] if inner["kind"] == "plain" else self.items(inner["kind"]["tuple"])
                yield f"{name}: variant({', '.join(spell(one['inner']['struct_field']) for one in fields)})"
            case "struct_field":
                yield f"{name}: field {spell(inner)}"
            case "assoc_const" | "constant":
                yield f"{name}: const {spell(inner['type'])}"
            case "assoc_type":
                yield f"{name}: type"
            case "function":
                inputs = ", ".join(spell(given) for _, given in inner["sig"]["inputs"])
                output = f" -> {spell(inner['sig']['output'])}" if inner["sig"]["output"] else ""
                prefix = ("const " if inner["header"]["is_const"] else "") + ("" if inner["has_body"] else "required ")
                yield f"{name}: {prefix}fn{generics(inner['generics'])}({inputs}){output}"
            case _:
                raise ValueError(f"unknown kind of item: {kind} {name}")

    def implementation(self, block: Node, name: str) -> Iterator[str]:
        trait = block["trait"]
        if trait is None:
            for member in self.items(block["items"]):
                yield from self.lines(member, f"{name}::")
            return
        is_passing = block["is_synthetic"] and trait["path"] not in KEPT_AUTO_TRAITS
        if not (block["blanket_impl"] or block["is_negative"] or is_passing or trait["path"] in INTERNAL_TRAITS):
            yield f"{name}: impl {path(trait)} for {spell(block['for'])}"


def main() -> None:
    document = json.loads(Path(sys.argv[1]).read_text())
    if document["format_version"] != FORMAT_VERSION:
        sys.exit(f"{sys.argv[1]} is in rustdoc's format {document['format_version']}; only {FORMAT_VERSION} is known")
    listing = Listing(document)
    print(*sorted(set(listing.lines(listing.index[str(document["root"])]))), sep="\n")


if __name__ == "__main__":
    main()
