"""Prints THIRD-PARTY-NOTICES: the licences of the crates that any binding links."""

import json
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

BINDINGS = Path(__file__).parent
HEADING = """\
Third-party notices

puzzlebase is licensed under MIT or Apache-2.0, at your option. Its C library, wheel, npm package
and page each contain some of the software below, and parts of Rust's standard library (MIT or
Apache-2.0). Where software offers a choice of licences, it is used under the one shown.
"""


def cargo(*arguments: str) -> str:
    command = ["cargo", *arguments, "--locked", "--all-features"]
    return subprocess.check_output(command, cwd=BINDINGS, text=True)


def linked_crates() -> dict[str, Path]:
    # The same target on every machine, so that the file is too.
    target = "x86_64-unknown-linux-gnu"
    edges = ["--edges", "normal,no-proc-macro", "--prefix", "none", "--target", target]
    tree = cargo("tree", "--workspace", *edges)
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    metadata = cargo("metadata", "--format-version", "1", "--filter-platform", target)
    return {
        package["name"]: Path(package["manifest_path"]).parent
        for package in json.loads(metadata)["packages"]
        if package["source"] and (package["name"], f"v{package['version']}") in linked
    }


def licence_files(crate: Path) -> list[Path]:
    files = sorted(path for path in crate.iterdir() if path.name.upper().startswith("LICEN"))
    if not files:
        sys.exit(f"{crate.name} has no licence file")
    offers_mit = any("MIT" in path.name.upper() for path in files)
    return [path for path in files if not (offers_mit and "APACHE" in path.name.upper())]


def main() -> None:
    crates = linked_crates()
    files = [("Zstandard (zstd's C library)", crates["zstd-sys"] / "zstd" / "LICENSE")]
    files += [(name, path) for name in sorted(crates) for path in licence_files(crates[name])]
    users: dict[str, list[str]] = defaultdict(list)
    for name, path in files:
        users[path.read_text(encoding="utf-8").strip()].append(name)
    print(HEADING)
    for text, names in users.items():
        print("=" * 80, ", ".join(names), "", text, "", sep="\n")


if __name__ == "__main__":
    main()
