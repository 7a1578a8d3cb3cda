"""The separations that docs/development.md describes."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parent.parent / "calculator"
RULES = sorted(path for name in ("rules", "norms", "event") for path in PACKAGE.glob(f"systems/*/{name}.py"))
WORDLESS = {
    "model",
    "systems.curves",
    "systems.in_turn",
    "systems.performance",
    "systems.fide.tables",
    "systems.glicko2.rules",
    "systems.dwz.rules",
}


@pytest.mark.parametrize("path", RULES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_rules_know_no_words(path):
    nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
    imported = {
        f"{node.module}.{name.name}".removeprefix("calculator.")
        for node in nodes
        if isinstance(node, ast.ImportFrom) and node.module.startswith("calculator")
        for name in node.names
    }
    assert {name for name in imported - WORDLESS if name.rpartition(".")[0] not in WORDLESS} <= {"numbers.rounded"}
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    texts = [node.value for node in nodes if isinstance(node, ast.Constant) and node not in docstrings]
    assert [text for text in texts if " " in str(text)] == []
    assert not any(isinstance(node, ast.JoinedStr) for node in nodes)


def test_the_math_loads_no_web_library():
    code = "import sys, calculator.player.what_if, calculator.sheets.reading; sys.exit('flask' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
