"""Follows the Dockerfile without a container engine: its files, install, start, health check and stop."""

import json
import os
import shlex
import shutil
import socket
import subprocess
import venv
from pathlib import Path
from tempfile import TemporaryDirectory

checkout = Path(__file__).resolve().parent.parent
lines = [line.partition(" ") for line in (checkout / "Dockerfile").read_text().splitlines()]


def instructions(name):
    return [text for word, _, text in lines if word == name]


with TemporaryDirectory() as scratch:
    app, python = Path(scratch, "app"), Path(scratch, "python")
    app.mkdir()
    venv.create(python, with_pip=True)
    environment = {**os.environ, "PATH": f"{python}/bin{os.pathsep}{os.environ['PATH']}"}

    for *sources, target in map(shlex.split, instructions("COPY")):
        for source in sources:
            copy = shutil.copytree if (checkout / source).is_dir() else shutil.copy
            copy(checkout / source, app / target)
    for command in instructions("RUN"):
        subprocess.run(command, shell=True, cwd=app, env=environment, check=True, stdout=subprocess.DEVNULL)

    [user], [settings], [start], [health] = map(instructions, ("USER", "ENV", "CMD", "HEALTHCHECK"))
    assert user.partition(":")[0] not in ("0", "root")
    environment |= dict(setting.split("=") for setting in settings.split())
    assert environment["ELO_HOST"] == "0.0.0.0"
    # Here it must stay on loopback, and on a free port, as a hosting platform would choose one.
    with socket.create_server(("127.0.0.1", 0)) as free:
        environment |= {"ELO_HOST": "127.0.0.1", "PORT": str(free.getsockname()[1])}

    def is_healthy():
        check = json.loads(health.removeprefix("CMD "))
        return subprocess.run(check, cwd=app, env=environment, capture_output=True, timeout=30).returncode == 0

    with subprocess.Popen(json.loads(start), cwd=app, env=environment, stdout=subprocess.PIPE) as server:
        try:
            server.stdout.readline()
            assert is_healthy()
        finally:
            server.terminate()
    assert (server.returncode, is_healthy()) == (0, False)
print("The image's commands install it, start it, find it healthy and stop it.")
