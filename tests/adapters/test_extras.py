import importlib
import subprocess
import sys

import pytest


@pytest.mark.parametrize(
    ("module", "missing", "extra"),
    [
        ("encoding", "numpy", "numpy"),
        ("adapters.batch", "numpy", "numpy"),
        ("adapters.gymnasium", "gymnasium", "gymnasium"),
        ("adapters.pettingzoo", "numpy", "pettingzoo"),
        ("adapters.pettingzoo", "pettingzoo", "pettingzoo"),
        ("adapters.openspiel", "numpy", "openspiel"),
        ("adapters.openspiel", "pyspiel", "openspiel"),
    ],
)
def test_a_missing_extra_names_the_install_command(monkeypatch, module, missing, extra):
    monkeypatch.setitem(sys.modules, missing, None)
    monkeypatch.delitem(sys.modules, f"climbing_tricks.{module}", raising=False)
    with pytest.raises(ImportError, match=rf'pip install "climbing-tricks\[{extra}\]"'):
        importlib.import_module(f"climbing_tricks.{module}")


def test_the_package_imports_no_extra():
    code = "import sys, climbing_tricks.adapters; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"numpy", "pettingzoo", "pyspiel"} & set(loaded)
