import pytest

_FIGURES = []


@pytest.fixture
def report(request, benchmark):
    """Records a figure that is not a plain mean, to be printed after the timings."""

    def record(figure, target):
        benchmark.extra_info[target] = figure
        _FIGURES.append(f"{request.node.name}: {figure} (target: {target})")

    return record


def pytest_terminal_summary(terminalreporter):
    for line in _FIGURES:
        terminalreporter.write_line(line)
