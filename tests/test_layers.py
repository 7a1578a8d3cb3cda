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


def test_only_serving_loads_flask():
    modules = "calculator.export.ladder_page, calculator.cli.rate, calculator.cli.serve"
    code = f"import sys, {modules}; sys.exit('flask' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


# Each imports only from itself and from those after it. A module in none of these folders goes with its package.
LAYERS = [
    *("wsgi", "cli", "web", "export", "presenters", "sheets.paste", "sheets"),
    *("sheets.tournaments", "sheets.logs", "sheets.players"),
    *("sheets.tables", "sheets.files", "sheets.values"),
    *("club", "player", "interface", "systems", "inputs", "i18n", "model", "numbers", "memory"),
]
# The records and limits that every part of `sheets` shares.
SHARED = tuple(
    f"calculator.sheets.{name}"
    for name in ("files.pins", "context", "limits", "policy", "report", "sentences", "written")
)


def layer_of(module):
    holders = [layer for layer in LAYERS if f"{module}.".startswith(f"calculator.{layer}.")]
    return LAYERS.index(max(holders, key=len)) if holders and not module.startswith(SHARED) else None


def test_imports_run_downwards_only():
    upwards = []
    for path in PACKAGE.rglob("*.py"):
        module = ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts)
        own = layer_of(module)
        assert own is not None or path.name == "__init__.py" or module in SHARED, module
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            names = (
                [f"{node.module}.{name.name}" for name in node.names] if isinstance(node, ast.ImportFrom) else []
            )
            upwards += [
                (module, name) for name in names if (other := layer_of(name)) is not None and other < (own or 0)
            ]
    assert upwards == []
