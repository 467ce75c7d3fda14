"""Compiles the engine into a wheel where that is possible, and otherwise leaves it pure Python.

Cython compiles each module that has a ``.pxd`` file beside it, from the same ``.py`` source. The
compiled modules call each other directly, so a wheel gets either all of them or none.
"""

from __future__ import annotations

import gc
import os
import shutil
import sys
import tempfile
from contextlib import chdir, suppress
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,  # annotations are for mypy, and the .pxd files for the compiler
    "infer_types": True,
    "auto_pickle": False,
    "binding": False,  # the modules with public functions switch it on, to keep their signatures
    "emit_code_comments": False,
    # No input and no faulty rule may crash the interpreter.
    "nonecheck": True,
    "boundscheck": True,
    "overflowcheck": True,
}
SHARED = "climbing_tricks._core._cython"
"""Holds Cython's own support code once, which would otherwise be compiled into every module."""
INLINED = ("bits.pxd", "shortcuts.pxd")
"""These hold code for other modules to take in, and have no extension of their own."""

# More optimisation would double the time, and gains only in a module of arithmetic. Such a module
# asks for more in its first line: "# distutils: extra_compile_args = -O3".
FLAGS = [] if os.name == "nt" else ["-O1", "-g0", "-Werror=incompatible-pointer-types"]
"""The last makes every compiler as strict as the newest, so that CI notices what those refuse."""
GCC_FLAGS = [
    '-DCYTHON_SMALL_CODE=__attribute__((cold, optimize("O0")))',  # code that runs once, on import
    *("-fno-tree-dominator-opts", "-fno-thread-jumps", "-fno-tree-pta", "-fno-ipa-modref"),
    *("-fno-ipa-pure-const", "-fno-dse", "-fno-tree-dse", "-fno-forward-propagate"),
    *("-fno-tree-sink", "-fno-tree-slsr", "-fno-tree-reassoc"),
    *("-fno-tree-bit-ccp", "-fno-if-conversion", "-fno-if-conversion2"),
    *("-freorder-blocks-algorithm=stc", "-freorder-blocks-and-partition"),
    *("-foptimize-sibling-calls", "-fno-plt"),
]
"""Leave out GCC's passes that take long and gain little in code that mostly calls Python, and add
the quick ones that keep the handling of errors out of the processor's cache."""


class CompileEngine(BuildHookInterface):
    """The build hook."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        """Add the compiled modules to the wheel, unless it is editable or meant to be pure."""
        self._folder = Path(tempfile.mkdtemp())
        is_wanted = os.environ.get("CLIMBING_TRICKS_PURE", "") in ("", "0")
        if version == "editable" or not is_wanted or sys.implementation.name != "cpython":
            return
        try:
            built = compile_engine(Path(self.root, "src"), self._folder)
        except (Exception, SystemExit) as error:
            self.app.display_warning(f"Building pure Python, since compiling failed: {error}")
            return
        build_data["force_include"] |= built
        build_data["pure_python"], build_data["infer_tag"] = False, True

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        """Remove what was compiled."""
        shutil.rmtree(self._folder, ignore_errors=True)


def compile_engine(source: Path, folder: Path) -> dict[str, str]:
    """Compile a copy of the source. Return each extension's file, with its path in the package."""
    from Cython.Build import cythonize
    from setuptools import Extension

    shutil.copytree(source, folder, dirs_exist_ok=True)
    with chdir(folder):
        flags = _usable_flags()
        modules = [
            path.with_suffix("") for path in Path().rglob("*.pxd") if path.name not in INLINED
        ]
        extensions = [Extension(".".join(path.parts), [f"{path}.py"]) for path in modules]
        extensions.append(Extension(SHARED, [SHARED.replace(".", "/") + ".c"]))
        gc.disable()  # Cython would spend a quarter of its time collecting
        try:
            extensions = cythonize(
                extensions,
                compiler_directives=DIRECTIVES,
                shared_utility_qualified_name=SHARED,
                nthreads=os.cpu_count(),
                quiet=True,
            )
        finally:
            gc.enable()
        for extension in extensions:
            own = extension.extra_compile_args if FLAGS else []
            extension.extra_compile_args = [*FLAGS, *own] if own else flags
        # With the largest first, no core waits long for another at the end.
        _build(sorted(extensions, key=lambda each: -os.path.getsize(each.sources[0])), "built")
    files = [path for path in (folder / "built").rglob("*") if path.is_file()]
    return {str(path): path.relative_to(folder / "built").as_posix() for path in files}


def _usable_flags() -> list[str]:
    """Return the flags that this compiler takes. Without a compiler, fail at once."""
    from setuptools import Extension
    from setuptools.errors import CompileError

    Path("trial.c").write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_trial(void) {return 0;}")
    if FLAGS:
        with suppress(CompileError):
            strict = ["-Werror", *GCC_FLAGS]  # Clang only warns of flags that it does not know
            _build([Extension("trial", ["trial.c"], extra_compile_args=strict)], "trial")
            return FLAGS + GCC_FLAGS
    _build([Extension("trial", ["trial.c"])], "trial")
    return FLAGS


def _build(extensions: list[Any], target: str) -> None:
    from setuptools import Distribution

    command = Distribution({"ext_modules": extensions}).get_command_obj("build_ext")
    command.build_lib, command.parallel = target, os.cpu_count()
    command.ensure_finalized()
    command.run()
