import pytest

_FIGURES = []


@pytest.fixture
def report(request, benchmark):
    """Records a figure that is not a plain mean, to be printed after the timings. A miss fails."""

    def record(figure, target, is_met=True):
        benchmark.extra_info[target] = figure
        _FIGURES.append(f"{request.node.name}: {figure} (target: {target})")
        assert is_met, _FIGURES[-1]

    return record


def pytest_terminal_summary(terminalreporter):
    for line in _FIGURES:
        terminalreporter.write_line(line)
