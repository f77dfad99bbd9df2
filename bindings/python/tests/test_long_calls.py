"""The search, and what else can take long or take all memory."""

import contextlib
import pickle
import re
import signal
import subprocess
import sys
import threading
import tracemalloc
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pytest
from dask.distributed import LocalCluster

import puzzlebase as pb

FIFTY_TWO = [15, 14, 1, 6, 9, 11, 4, 12, 0, 10, 7, 3, 13, 8, 5, 2]
NINE = [2, 3, 4, 0, 1, 5, 7, 8, 9, 6, 10, 12, 13, 14, 11, 15]
UNSOLVABLE = [13, 1, 2, 4, 5, 0, 3, 7, 9, 6, 10, 12, 15, 8, 11, 14]
# Far more than a search could finish during a test.
ENDLESS = "0 7 6 5 4 3 2 1/15 14 13 12 11 10 9 8"


def test_nothing_searches_unless_asked() -> None:
    assert (pb.is_solvable(NINE), pb.distance(UNSOLVABLE), pb.count(UNSOLVABLE)) == (True, None, 0)
    assert all(map(pb.is_solvable, pb.generate("3x5", n=50)))
    for ask in (pb.distance, pb.solve, lambda board: pb.distances([board])):
        with pytest.raises(ValueError, match="4x4.*search=True"):
            ask(NINE)


def test_every_verb_searches() -> None:
    assert pb.solutions(NINE, search=True) == [pb.solve(NINE, search=True)] == [[*"llldrdrdr"]]
    assert (pb.hint(NINE, notation="numbers", search=True), pb.count(NINE, search=True)) == (
        ["4"],
        1,
    )
    assert pb.check(NINE, [4, 3, 2], search=True).remaining == 6
    assert pb.distances([FIFTY_TWO, NINE, UNSOLVABLE], search=True).tolist() == [52, 9, -1]
    assert pb.hints([NINE], search=True).tolist() == [[False, False, True, False]]
    boards = pb.generate("2x6", distance=30, n=2, goal="spiral", search=True)
    assert pb.distances(boards, "spiral", search=True).tolist() == [30, 30]


def test_a_timeout_gives_a_bound() -> None:
    with pytest.raises(TimeoutError, match="board 1: .*at least") as caught:
        pb.distances(["867254301", ENDLESS], search=True, timeout=0.05)
    error = pickle.loads(pickle.dumps(caught.value))
    assert isinstance(error, pb.SearchTimeout)
    assert f"at least {error.lower_bound} moves" in str(error)


@pytest.mark.parametrize(
    "call",
    [
        lambda: pb.distance(ENDLESS, search=True),
        lambda: pb.solutions(ENDLESS, search=True),
        lambda: pb.hints([ENDLESS], search=True),
        lambda: pb.solve(pb.generate("50x50", seed=1)[0], effort=9),
        lambda: pb.check(ENDLESS, "r", search=True, steps=True, errors="grade"),
        lambda: pb.audit(len, puzzle="2x8", samples=10**6, search=True),
        lambda: pb.generate("5x5", walk=10**5, n=10**5, array=True),
        # A stopped search falls back on a quick answer, which must not hide the interrupt.
        lambda: pb.check(ENDLESS, "r", search=True, quick=True),
        lambda: pb.bounds([ENDLESS] * 1000, search=True),
        lambda: pb.generate("2x8", distance=139, search=True),
        # Each is too short for the search's own watcher.
        lambda: pb.generate("4x4", distance=20, n=5_000_000, search=True),
        # The interrupt comes while the list is read, or else its last board is refused.
        lambda: pb.distances([NINE] * 10**7 + [NINE[1:]]),
    ],
)
def test_another_thread_runs_and_interrupts(call: Callable[[], object]) -> None:
    ctrl_c = threading.Timer(0.3, signal.raise_signal, [signal.SIGINT])
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        ctrl_c.start()
        with pytest.raises(KeyboardInterrupt):
            call()
    finally:
        ctrl_c.join()
        signal.signal(signal.SIGINT, handler)
    assert pb.distance(NINE, search=True) == 9


@pytest.mark.parametrize(
    "call",
    [
        "pb.generate(n=2**63)",
        "pb.generate(n=10**8)",
        "pb.generate('50x50', n=10**6)",
        "pb.generate('50x50', n=10**6, array=True)",
        "pb.generate('ring', n=3 * 10**7, unique=True)",
        "pb.distances(np.broadcast_to(np.arange(9), (10**10, 9)))",
        "pb.hints(np.broadcast_to(np.array('867254301'), (3 * 10**8,)))",
    ],
)
def test_too_much_for_memory_is_an_exception(call: str) -> None:
    script = f"""if True:
        import resource, numpy as np, puzzlebase as pb
        resource.setrlimit(resource.RLIMIT_AS, (2**32, 2**32))
        try: {call}
        except MemoryError: print("refused")
    """
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "refused\n"


@pytest.mark.parametrize(
    "call",
    [
        f"pb.distance({ENDLESS!r}, search=True)",
        f"pb.distances([{ENDLESS!r}], search=True, timeout=0.002)",
        "pb.solve(pb.generate('20x20')[0], effort=9)",
        # These run Python code or NumPy, which take the GIL, from within a call.
        "pb.step(pb.generate(n=9999, array=True), [0] * 9999)",
        "pb.check('867254301', 'u', steps=True)",
        "pb.audit(lambda tiles: sum(range(999)))",
    ],
)
def test_python_exits_cleanly_under_a_daemon_thread(call: str) -> None:
    script = f"""if True:
        import contextlib, ctypes, gc, threading, time, puzzlebase as pb

        def work():
            while True:
                with contextlib.suppress(pb.SearchTimeout):
                    {call}

        # The process outlives the interpreter, for several checks of signals.
        libc = ctypes.CDLL(None)
        libc.__cxa_atexit(libc.usleep, ctypes.c_void_p(300_000), None)
        threading.Thread(target=work, daemon=True).start()
        time.sleep(0.3)
        # The interpreter then goes quickly, between two such checks.
        gc.freeze()
    """
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("ask", [pb.distances, pb.bounds, pb.hints])
def test_one_large_text_pads_no_other(ask) -> None:
    boards = ["123456780"] * 5000 + pb.generate("50x50", unsolvable=True)
    tracemalloc.start()
    assert len(ask(boards)) == len(boards)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    # Padded, each text would take 45 KB.
    assert peak < 100 * len(boards)


@pytest.mark.parametrize("ask", [pb.distances, pb.hints, pb.legal])
def test_another_thread_may_write_to_the_array(ask) -> None:
    boards, done = pb.generate(n=200_000, seed=1, array=True), threading.Event()
    expected, column = ask(boards), boards[:, 0].copy()

    def spoil_and_mend():
        while not done.is_set():
            boards[::5000, 0] = 77
            boards[:, 0] = column

    writer = threading.Thread(target=spoil_and_mend)
    writer.start()
    try:
        for _ in range(100):
            # A call that meets a spoiled board refuses it. Any other is whole and right.
            with contextlib.suppress(ValueError):
                assert np.array_equal(ask(boards), expected)
    finally:
        done.set()
        writer.join()


def test_the_dask_recipe(tmp_path: Path) -> None:
    manual = (Path(__file__).parents[3] / "docs" / "embedding.md").read_text()
    recipe = re.search(r"```python dask\n(.*?)```", manual, re.DOTALL)[1]
    np.save(tmp_path / "boards.npy", [FIFTY_TWO] + [NINE, UNSOLVABLE] * 600)
    with LocalCluster(n_workers=2, host="127.0.0.1", dashboard_address=None) as cluster:
        command = [sys.executable, "-c", recipe, cluster.scheduler_address]
        subprocess.run(command, cwd=tmp_path, check=True)
    assert np.load(tmp_path / "distances.npy").tolist() == [52] + [9, -1] * 600
