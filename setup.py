"""Compiles the kernels with Cython. Without a C compiler, the same source is installed uncompiled."""

import os
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

PACKAGE = Path("src/cryptarith")
# A kernel is a module with a .pxd beside it. machine.pxd replaces its module instead of typing it.
KERNELS = [path.with_suffix(".py") for path in sorted(PACKAGE.glob("kernels/*.pxd")) if path.stem != "machine"]
# On easy puzzles these cost more than the search. They are ordinary Python, and compile without types.
HOT_PATHS = [
    "model/domains.py", "model/evaluation.py", "model/expressions.py", "model/results.py",
    "reader/alphabet.py", "reader/notation.py", "reader/tokens.py", "reader/layouts/sheet.py",
    "solver/contest.py", "solver/entrants.py", "solver/linear.py", "solver/problem.py",
]  # fmt: skip


class AllOrNothing(build_ext):
    """Compiled kernels call each other in C, so they cannot be mixed with uncompiled ones."""

    def run(self):
        try:
            super().run()
        except (BaseError, CCompilerError) as error:
            self.warn(f"installing cryptarith uncompiled, which is much slower: {error}")
            for output in self.get_outputs():
                Path(output).unlink(missing_ok=True)
            self.extensions = []


def compiled(paths, optimisation, **directives):
    extensions = [
        Extension(
            ".".join(path.with_suffix("").parts[1:]),
            [path.as_posix()],
            extra_compile_args=[optimisation, "-g0", "-fwrapv", "-fno-math-errno"],
        )
        for path in paths
    ]
    directives |= {"language_level": 3, "annotation_typing": False, "auto_pickle": False}
    return cythonize(extensions, build_dir="build", include_path=["src"], compiler_directives=directives, quiet=True)


setup(
    ext_modules=compiled(KERNELS, "-O3", infer_types=True, binding=False)
    + compiled([PACKAGE / path for path in HOT_PATHS], "-O1"),
    cmdclass={"build_ext": AllOrNothing},
    options={"build_ext": {"parallel": os.cpu_count()}},
)
