"""What import-linter cannot see."""

import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import grimp

import game


def test_no_circle_runs_through_a_packages_own_init():
    graph = grimp.build_graph("game", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert set(TopologicalSorter(imports).static_order()) == graph.modules


def test_every_import_is_written_out():
    sources = {path: path.read_text("utf-8") for path in Path(game.__file__).parent.rglob("*.py")}
    computed = [path for path, text in sources.items() if "import_module" in text]
    assert sources and not computed


def test_a_groups_table_opens_without_the_story_machinery_or_slow_libraries():
    code = """
import sys
import game.cli.app
from game.app.launch import App, play_ready_made
play_ready_made(App().shell, "john")
print([name for name in sys.modules if name.startswith("game.") and "story" in name.split(".")])
print([name for name in ("ifaddr", "segno", "aiohttp", "PIL") if name in sys.modules])
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert done.stdout.splitlines()[-2:] == ["[]", "[]"]
