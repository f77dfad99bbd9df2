"""Usage: corpus.py RELEASED CURRENT

Runs two builds of the command on the same seeded calls, and lists those whose status or standard
output differs. A spelled file or a table counts only if the release read it rightly, and the search
only if the release had it.
"""

import csv
import io
import json
import random
import subprocess
import sys
from collections.abc import Iterator
from typing import NamedTuple

PUZZLES = ["3x3", "2x2", "2x3", "3x2", "2x4", "4x2", "ring"]
JUDGES = ["boj1525", "alds1-13b", "hdu3278", "hdu1043", "poj1077", "hdu3567", "luogu1379"]
SPELLED_FILES = 1500
TABLES = 600

# Before the board, between cells, between rows, and after.
LAYOUTS = [
    ("", "", "/", ""),
    ("", "", "\n", ""),
    ("", "", "", ""),
    ("", "", " ", ""),
    ("", " ", " ", ""),
    ("", " ", "\n", ""),
    ("", " ", "\n\n", "\n"),
    (" ", "\xa0", "\n ", ""),
    ("", ",", ",", ""),
    ("", ",", "\n", ""),
    ("", ";", "\n", ""),
    ("", "\t", "\n", ""),
    ("", ",", ";", ""),
    ('"', '","', '"\n"', '"'),
    ("[", ", ", ", ", "]"),
    ("[[", ", ", "], [", "]]"),
    ("[", ", ", "]\n[", "]"),
    ("[[", " ", "]\n [", "]]"),
    ("board = [\n  [", ", ", "],\n  [", "],\n]"),
    ('["', "", '", "', '"]'),
    ('{"tiles": [[', ",", "],[", "]]}"),
    ("+--+\n| ", " | ", " |\n+--+\n| ", " |\n+--+"),
]
HEADINGS = [
    "",
    "",
    "",
    "Board {n}\n",
    "Case #{n}:\n",
    "// {n}\n",
    "Größe,,\n",
    "{r}x{c}\n",
    "{r} {c}\n",
]
# For the board, the moves, and three others.
COLUMN_NAMES = [
    ["board", "Puzzle", "initial_state", "Start"],
    ["moves", "Answer", "solution", "path"],
    ["id", "No."],
    ["date", "Submitted"],
    ["note", "Comment"],
]
ENCODINGS = ["utf-8"] * 5 + ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "latin-1"]


class Call(NamedTuple):
    line: str
    stdin: bytes = b""

    def on(self, program: str) -> tuple[int, bytes]:
        arguments = [program, *self.line.split()]
        done = subprocess.run(arguments, input=self.stdin, capture_output=True, check=False)
        return done.returncode, done.stdout


def questions(released: str, puzzle: str, goal: str) -> Iterator[Call]:
    which = f"--puzzle {puzzle} {goal}"
    for flags in ["", "--json", "--distance 4", "--distance 3-5 --unique -n 4", "--unsolvable"]:
        yield Call(f"generate --seed 11 {which} {flags}")
    for verb in ["stats", "stats --json", "export"]:
        yield Call(f"{verb} {which}")
    boards = Call(f"generate --seed 12 -n 60 {which}").on(released)[1]
    boards += Call(f"generate --seed 12 -n 5 --unsolvable {which}").on(released)[1]
    for verb in ["distance", "distance --colors", "count", "solve", "hint"]:
        yield Call(f"{verb} {goal}", boards)
        yield Call(f"{verb} {goal} --json", boards)
    for verb in ["solve", "solve --json", "solve --show", "hint", "hint --json"]:
        for notation in ["tile", "numbers"]:
            yield Call(f"{verb} {goal} --notation {notation}", boards)
    lines = boards.splitlines()
    yield Call(f"solve --all {goal}", lines[0])
    yield Call(f"solve --all --json {goal}", b"\n".join(lines[-7:]))
    solutions = Call(f"solve {goal}", boards).on(released)[1].splitlines()
    for answers in (solutions, solutions[::-1], [moves + b" " + moves for moves in solutions[:60]]):
        pairs = zip(lines, answers, strict=False)
        yield Call(f"check --json {goal}", b"".join(b"%s\t%s\n" % pair for pair in pairs))


def commands(released: str) -> Iterator[Call]:
    for puzzle in PUZZLES:
        goals = [""] if puzzle == "ring" else ["", "--goal blank-first", "--goal spiral"]
        for goal in goals:
            yield from questions(released, puzzle, goal)
    yield from questions(released, "3x3", "--goal 461/083/527")
    yield Call("verify --json")
    yield Call("distance --keep-going", b"123456780\n12345678Z\n867254301\n")
    yield Call("distance 1 2 3 4 - 5 7 8 6")
    yield Call("solve -23/145/786 412/503")
    yield Call("check 123405786 r d")
    for judge in JUDGES:
        yield Call(f"stress {judge} --cases 40 -- {released} judge {judge}")
        yield Call(f"stress {judge} --cases 40 --json -- {released} judge {judge}")
    rings = Call("generate --puzzle ring --seed 13 -n 40").on(released)[1]
    yield Call("judge hdu3278", b"40\n" + rings.replace(b"/", b"\n"))
    eights = Call("generate --seed 13 -n 40").on(released)[1].replace(b"/", b"")
    yield Call("judge hdu3567", b"20\n" + eights.replace(b"0", b"X"))
    for judge in ["boj1525", "alds1-13b", "hdu1043", "poj1077", "luogu1379"]:
        yield Call(f"judge {judge}", eights)


def spell(boards: list[str], chance: random.Random) -> bytes:
    before, cells, rows, after = chance.choice(LAYOUTS)
    heading, blank = chance.choice(HEADINGS), chance.choice("00000xX_.-*#bo")
    texts = []
    for number, board in enumerate(boards, 1):
        grid = board.replace("0", blank).split("/")
        above = heading.format(n=number, r=len(grid), c=len(grid[0]))
        texts.append(above + before + rows.join(map(cells.join, grid)) + after)
    text = ("\n" * chance.randint(1, 3)).join(texts) + "\n" * chance.randint(0, 2)
    return text.replace("\n", chance.choice(["\n", "\r\n", "\r"])).encode(chance.choice(ENCODINGS))


def spelled_files(released: str) -> Iterator[Call]:
    chance = random.Random(1525)
    pools = [
        Call(f"generate --puzzle {puzzle} --seed 14 -n 200").on(released)[1].decode().split()
        for puzzle in [*PUZZLES, "3x3", "3x3"]
    ]
    for _ in range(SPELLED_FILES):
        boards = chance.choices(chance.choice(pools), k=chance.randint(1, 4))
        call = Call("count --json", spell(boards, chance))
        if call.on(released) == Call(call.line, "\n".join(boards).encode()).on(released):
            yield call


def searches(released: str) -> Iterator[Call]:
    if Call("distance --search 123456780").on(released)[0]:
        return
    for puzzle in ["4x4", "2x5", "4x3", "2x7", "5x3", "8x2"]:
        for goal in ["--goal blank-last", "--goal spiral"]:
            make = f"generate --seed 15 -n 5 --puzzle {puzzle} {goal}"
            near = Call(f"{make} --search --distance 12-26")
            yield from [Call(make), Call(f"{make} --json"), near, Call(f"{near.line} --json")]
            boards = near.on(released)[1] + Call(f"{make} --unsolvable").on(released)[1]
            yield Call(f"distance --keep-going {goal}", boards)
            for verb in ["distance", "solve", "hint", "count", "solve --all --notation numbers"]:
                for form in ["--json", "--csv"]:
                    yield Call(f"{verb} --search {goal} {form}", boards)
            solved = Call(f"solve --search --json {goal}", boards).on(released)[1]
            for flags in ["", "--json", "--csv", "--summary", "--notation tile"]:
                yield Call(f"check --search {goal} {flags}", solved)
            yield Call(f"draw --solution --search {goal}", boards.splitlines()[0])


def table(cases: list[tuple[str, str]], chance: random.Random) -> bytes:
    """Boards with their moves and ordinary other columns, as CSV or JSON."""
    names = [chance.choice(choices) for choices in COLUMN_NAMES]
    order = chance.sample(range(len(names)), chance.randint(2, len(names)))
    order += [column for column in (0, 1) if column not in order]
    rows = []
    for number, (board, moves) in enumerate(cases, 1):
        grid = [[int(tile) for tile in row] for row in board.split("/")]
        spelled = chance.choice([board, board.replace("/", ""), grid, sum(grid, [])])
        values = [spelled, moves, number, f"2024-03-0{number}", "slow, but\nsure"]
        rows.append({names[column]: values[column] for column in order})
    form = chance.choice([",", ";", "\t", "lines", "array"])
    if form == "lines":
        return "".join(json.dumps(row) + "\n" for row in rows).encode()
    if form == "array":
        return json.dumps(rows, indent=chance.choice([None, 2])).encode()
    text = io.StringIO()
    writer = csv.DictWriter(text, list(rows[0]), delimiter=form)
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue().encode(chance.choice(["utf-8", "utf-8-sig", "utf-16"]))


def tables(released: str) -> Iterator[Call]:
    chance = random.Random(3278)
    boards = Call("generate --seed 16 -n 200").on(released)[1]
    moves = Call("solve", boards).on(released)[1]
    pool = list(zip(boards.decode().split(), moves.decode().split(), strict=True))
    for _ in range(TABLES):
        cases = chance.choices(pool, k=chance.randint(1, 4))
        clean = "".join(f"{board}\t{moves}\n" for board, moves in cases).encode()
        data = table(cases, chance)
        if Call("check", data).on(released) == Call("check", clean).on(released):
            lines = ["check", "check --json", "check --csv", "solve --json", "distance --csv"]
            calls = [Call(line, data) for line in chance.sample(lines, 2)]
            yield from (call for call in calls if call.on(released)[0] == 0)


def main(released: str, current: str) -> int:
    calls = [*commands(released), *spelled_files(released), *searches(released), *tables(released)]
    failed = 0
    for call in calls:
        before, now = call.on(released), call.on(current)
        if before != now:
            failed += 1
            print(f"{call!r:.300}\n  released: {before!r:.200}\n  now:      {now!r:.200}")
    print(f"{len(calls) - failed} passed, {failed} failed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
