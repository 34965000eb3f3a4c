import pytest

from tests.ui.monkey import WAYS_IN, rampage


@pytest.mark.parametrize("seed", range(3 * WAYS_IN))
@pytest.mark.sweep
def test_random_input_raises_nothing(seed):
    assert len(rampage(seed, inputs=300)) > 2
