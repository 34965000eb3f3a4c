import pytest

from tests.ui.driver import Driver


@pytest.fixture
def drive():
    """Opens a window. Opening another closes the first, as quitting would."""
    running = []

    def start(size=(1280, 720)):
        if running:
            running.pop().app.close()
        running.append(Driver(size))
        return running[0]

    yield start
    for driver in running:
        driver.app.close()


@pytest.fixture
def ui(drive):
    return drive()
