"""Pickles that releases wrote. They began with format version 2."""

import pickle
from pathlib import Path

import numpy as np
import pytest

import puzzlebase as pb

TWO = "123/405/786"


def stored(version):
    return pickle.loads((Path(__file__).parent / f"stored/format-{version}.pickle").read_bytes())


@pytest.mark.parametrize("version", [2, 3])
def test_a_grade_opens(version):
    grade = stored(version)["grade"]
    assert grade == pb.check(TWO, "rudd")
    assert (bool(grade), grade.steps, grade.at_least) == (True, None, {2: None, 3: 2}[version])


def test_a_grade_opens_with_its_steps():
    assert stored(3)["review"] == pb.check(TWO, "rudd", steps=True)


@pytest.mark.parametrize("version", [2, 3])
def test_an_audit_opens(version):
    distances = pb.table("2x2")[1]
    assert stored(version)["audit"] == pb.audit(
        np.where(distances == 1, 3, distances), puzzle="2x2"
    )


@pytest.mark.parametrize("version", [2, 3])
def test_a_timeout_opens(version):
    error = stored(version)["timeout"]
    assert (type(error), error.lower_bound) == (pb.SearchTimeout, 104)
    assert str(error).endswith("at least 104 moves")
