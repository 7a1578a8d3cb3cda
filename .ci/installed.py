"""Checks that the installed command serves a result in each language, rates a sheet, and writes a ladder."""

import re
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

ANSWERS = {
    "en": ("New rating", "1512.8"),
    "de": ("Neue Wertungszahl", "1512,8"),
    "fr": ("Nouvelle cote", "1512,8"),
    "es": ("Nuevo rating", "1512,8"),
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


def run(*arguments):
    games = "Date,Winner,Loser\n2026-03-04,Ann,Bob\n"
    return subprocess.run([command[0], *arguments], input=games, capture_output=True, text=True, check=True).stdout


assert "1510.0" in run("rate", "-", "--order", "running")
assert all(part in run("ladder", "-", "--lang", "de") for part in ('data-player="Ann"', "--accent", "Rangliste"))
print("The installed command serves a result in each language, rates a sheet, and writes a ladder.")
