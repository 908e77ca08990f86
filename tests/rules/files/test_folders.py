import os
from pathlib import Path

import pytest

from rules.files.faults import Fault
from rules.files.folders import write_whole


@pytest.fixture
def old(tmp_path):
    (path := tmp_path / "map.yaml").write_bytes(b"old")
    return path


def test_a_file_that_is_held_open_for_a_moment_is_still_replaced(old, monkeypatch):
    def refuse_as_windows_does(*_):
        raise PermissionError

    monkeypatch.setattr(Path, "replace", refuse_as_windows_does)
    monkeypatch.setattr("time.sleep", lambda _: monkeypatch.undo())
    write_whole(old, b"new")
    assert old.read_bytes() == b"new"


def test_a_read_only_file_is_refused_and_nothing_is_left_behind(old):
    old.chmod(0o444)
    with pytest.raises(PermissionError, match="read-only"):
        write_whole(old, b"new")
    assert [path.read_bytes() for path in old.parent.iterdir()] == [b"old"]


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs a pipe with a name")
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_whole(pipe, b"new")
        assert reader.read() == b"new"


def test_a_fault_can_be_drawn_whatever_its_file_is_called():
    assert str(Fault("ni\udcf1o.yaml", 1, "is empty")) == "ni?o.yaml:1: is empty"
