"""Checks that the installed command serves a result in each language, and its stylesheet."""

import re
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

ANSWERS = {
    "en": ("New rating", "1512.8"),
    "de": ("Neue Wertung", "1512,8"),
    "fr": ("Nouveau classement", "1512,8"),
    "es": ("Nuevo Elo", "1512,8"),
}

command = [Path(sys.executable).with_name("elo-calculator"), "--port", "0"]
with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
    try:
        address = re.search(r"http://[^/]+", server.stdout.readline())[0]
        fetch = build_opener(ProxyHandler({})).open
        for lang, (heading, rating) in ANSWERS.items():
            page = fetch(f"{address}/?rating=1500&opponent=1600&result=win&lang={lang}", timeout=20).read().decode()
            assert f'id="answer">{heading}<' in page
            assert f'data-field="new-rating">{rating}<' in page
        stylesheet = re.search(r'rel="stylesheet" href="([^"]+)"', page)[1]
        assert b"--accent" in fetch(address + stylesheet, timeout=20).read()
    finally:
        server.terminate()
print("The installed command serves a result in each language, and its stylesheet.")
