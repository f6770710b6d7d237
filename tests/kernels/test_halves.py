"""The modules that exist twice, as Python and as C."""

import re
from pathlib import Path

import pytest

from cryptarith.kernels import machine
from cryptarith.kernels.propagation import nodes


@pytest.mark.parametrize("module", [machine, nodes])
def test_both_halves_have_the_same_constants(module):
    declarations = Path(module.__file__).with_suffix(".pxd").read_text("utf-8")
    in_c = {name: int(value) for name, value in re.findall(r"^ +([A-Z_]+) = (-?\d+)$", declarations, re.MULTILINE)}
    assert in_c == {name: value for name, value in vars(module).items() if name.isupper()}
