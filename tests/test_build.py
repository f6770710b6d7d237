import os

import pytest

from cryptarith.kernels.search import is_compiled


@pytest.mark.skipif("CRYPTARITH_BUILD" not in os.environ, reason="run-tests says which build it means to test")
def test_the_intended_build_is_loaded():
    assert is_compiled() == (os.environ["CRYPTARITH_BUILD"] == "compiled")
