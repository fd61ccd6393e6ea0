import os
import tempfile
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest

from affordkit.app.main import main


def pytest_configure(config):
    """The cache is moved before any test module is imported, since some load the packs then."""
    folder, environment = tempfile.TemporaryDirectory(prefix="affordkit-tests-"), pytest.MonkeyPatch()
    environment.setenv("AFFORDKIT_CACHE", str(Path(folder.name, "cache")))
    environment.setenv("XDG_STATE_HOME", str(Path(folder.name, "state")))
    config.add_cleanup(folder.cleanup)
    config.add_cleanup(environment.undo)


@pytest.fixture
def full_disk():
    """Inside `with full_disk():` no file can grow past `room` bytes."""
    resource = pytest.importorskip("resource")

    @contextmanager
    def full(room=0):
        before = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, before[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, before)

    return full


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keep every test away from what the user has stored."""
    monkeypatch.setenv("AFFORDKIT_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("AFFORDKIT_EMBEDDER", "none")
    monkeypatch.delenv("AFFORDKIT_STORE", raising=False)
    return tmp_path / "home"


@pytest.fixture(scope="session")
def data():
    """The folder of evaluation data, which is not part of the project."""
    folder = os.environ.get("AFFORDKIT_TEST_DATA")
    if not folder:
        pytest.skip("AFFORDKIT_TEST_DATA does not name the evaluation data")
    return Path(folder)


@pytest.fixture
def cli(capsys):
    """Run the command line in this process, and give its exit code and output."""

    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        captured = capsys.readouterr()
        return SimpleNamespace(code=stop.value.code, out=captured.out, err=captured.err)

    return run
