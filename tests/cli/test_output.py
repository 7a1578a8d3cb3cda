"""An output file is replaced whole, or not at all."""

import os
import stat
import subprocess
import sys

import pytest

from calculator.cli.output import write_file

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="These need POSIX files and limits")


def test_a_full_disk_leaves_the_ratings_file_as_it_was(command, tmp_path):
    import resource

    old = "Name,Rating\n" + "".join(f"Player {letter},1500\n" for letter in "ABCDEFGHIJ")
    (tmp_path / "ratings.csv").write_text(old)
    (tmp_path / "games.csv").write_text("Winner,Loser\nPlayer A,Player B\n")
    done = subprocess.run(
        [command, "rate", "games.csv", "--order", "start", "--players", "ratings.csv", "-o", "ratings.csv"],
        cwd=tmp_path,
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (50, 50)),
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
    )
    assert done.returncode == 1
    assert "Cannot write ratings.csv" in done.stderr
    assert (tmp_path / "ratings.csv").read_text() == old
    assert sorted(os.listdir(tmp_path)) == ["games.csv", "ratings.csv"]


def test_permissions_are_kept(tmp_path):
    path = tmp_path / "ratings.csv"
    path.touch()
    path.chmod(0o640)
    write_file(path, b"new")
    assert stat.S_IMODE(path.stat().st_mode) == 0o640


def test_a_new_file_has_the_usual_permissions(tmp_path):
    (tmp_path / "usual").touch()
    write_file(tmp_path / "new", b"new")
    assert (tmp_path / "new").stat().st_mode == (tmp_path / "usual").stat().st_mode


def test_a_link_is_followed(tmp_path):
    (tmp_path / "real").write_text("old")
    (tmp_path / "link").symlink_to("real")
    write_file(tmp_path / "link", b"new")
    assert (tmp_path / "link").is_symlink()
    assert (tmp_path / "real").read_text() == "new"


def test_a_pipe_is_written_to(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    reader = os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK)
    write_file(tmp_path / "pipe", b"new")
    assert os.read(reader, 10) == b"new"
    os.close(reader)
