"""Prints one of the interfaces that are not Rust, one item to a line.

Usage: other_apis.py c HEADER | csharp FOLDER | typescript FOLDER | python FOLDER | lua FILE | command PROGRAM
"""

import ast
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path


def without_comments(file: Path) -> str:
    return re.sub(r"/\*.*?\*/|//[^\n]*", "", file.read_text(), flags=re.DOTALL)


def squeezed(text: str) -> str:
    return " ".join(text.split())


def c(header: str) -> Iterator[str]:
    """Fields are numbered, so that a struct can grow only at its end."""
    text = without_comments(Path(header))
    yield from re.findall(r"^#define (\w+ .+)$", text, flags=re.MULTILINE)
    text = re.sub(r'^#.*$|extern "C" \{', "", text, flags=re.MULTILINE)
    struct = re.compile(r"typedef struct \{(.*?)\} (\w+);", flags=re.DOTALL)
    for fields, name in struct.findall(text):
        yield from (f"{name}.{place:02}: {squeezed(field)}" for place, field in enumerate(fields.split(";")[:-1]))
    yield from map(squeezed, struct.sub("", text).split(";")[:-1])


def csharp(folder: str) -> Iterator[str]:
    for file in Path(folder).glob("*.cs"):
        owner = ""
        for line in without_comments(file).splitlines():
            if declared := re.match(r" {4}(\w+) [\w ]*\b(?:class|struct|enum|interface) (\w+)", line):
                owner = declared[2] if declared[1] == "public" else ""
            signature = re.split(r" =>|(?<=\}) =| : (?:base|this)\(| \{ \}", squeezed(line))[0].rstrip(";,")
            signature = re.sub(r"\b(?:unsafe|partial|private set;) ", "", signature)
            if line.startswith("    public delegate"):
                yield signature
            # What is indented further belongs to a nested type, and none of those is public.
            elif owner and re.match(r" {4}(?: {4})?(?:public |protected |\w+ = \d+,$)", line):
                yield f"{owner}: {signature}"


def alternatives(line: str) -> list[str]:
    """A union of words is listed by its members, so that it can grow."""
    union = re.search(r'"\w+"(?: \| "\w+")+', line)
    if not union:
        return [line]
    head, tails = line[: union.start()], alternatives(line[union.end() :])
    return [head + word + tail for word in union[0].split(" | ") for tail in tails]


def typescript(folder: str) -> Iterator[str]:
    """What the package exports. Its `Settings` are the scene file's keys."""
    exported = set(re.findall(r"\w+", " ".join(re.findall(r"\{(.*?)\}", Path(folder, "index.d.ts").read_text()))))
    for file in Path(folder).rglob("*.d.ts"):
        owner = ""
        for line in without_comments(file).splitlines():
            if declared := re.match(r"export (?:declare )?(?:class|interface|type|function|const) (\w+)", line):
                is_setting = file.name == "settings.d.ts"
                owner = f"Settings.{declared[1]}" if is_setting else declared[1] if declared[1] in exported else ""
            elif not line.startswith(" "):
                continue
            if owner and line.strip() and not re.match(r" +#?private\b", line):
                yield from (f"{owner}: {one}" for one in alternatives(squeezed(line)))


def python(folder: str) -> Iterator[str]:
    """What the package exports, with each class's fields and signatures."""
    exported = ast.literal_eval(Path(folder, "__init__.py").read_text().split("__all__ = ")[1])
    yield from exported
    for node in (node for file in Path(folder).glob("*.py") for node in ast.parse(file.read_text()).body):
        if not isinstance(node, ast.ClassDef | ast.FunctionDef) or node.name not in exported:
            continue
        for member in node.body if isinstance(node, ast.ClassDef) else [node]:
            if isinstance(member, ast.AnnAssign):
                yield f"{node.name}: {ast.unparse(member)}"
            elif isinstance(member, ast.FunctionDef) and not re.match("_[a-z]", member.name):
                yield f"{node.name}: {member.name}({ast.unparse(member.args)})"


def lua(file: str) -> Iterator[str]:
    yield from re.findall(r"^function (.+)$", Path(file).read_text(), flags=re.MULTILINE)


def command(program: str) -> Iterator[str]:
    def help_of(*words: str) -> str:
        return subprocess.run([program, *words, "-h"], capture_output=True, text=True, check=True).stdout

    for name in re.findall(r"^  (?!help)([a-z]+) ", help_of(), flags=re.MULTILINE):
        for usage in re.findall(r"^ {2,6}([-<\[]\S*(?: \S+)*)", help_of(name), flags=re.MULTILINE):
            yield f"{name} {usage}"


if __name__ == "__main__":
    lister = {lister.__name__: lister for lister in (c, csharp, typescript, python, lua, command)}[sys.argv[1]]
    print(*sorted(set(lister(sys.argv[2]))), sep="\n")
