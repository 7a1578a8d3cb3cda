"""Checks that the installed command serves a result and its stylesheet."""

import re
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

command = [Path(sys.executable).with_name("elo-calculator"), "--port", "0"]
with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
    try:
        address = re.search(r"http://[^/]+", server.stdout.readline())[0]
        fetch = build_opener(ProxyHandler({})).open
        page = fetch(f"{address}/?rating=1500&opponent=1600&result=win", timeout=20).read().decode()
        assert 'data-field="new-rating">1512.8<' in page
        stylesheet = re.search(r'rel="stylesheet" href="([^"]+)"', page)[1]
        assert b"--accent" in fetch(address + stylesheet, timeout=20).read()
    finally:
        server.terminate()
print("The installed command serves a result and its stylesheet.")
