"""The test command: ruff, strict mypy, import-linter and pytest. Arguments go to pytest."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from environment import ROOT, VENV, cache, prepare, say, tool


def main() -> None:
    if not prepare(dev=True):
        sys.exit(
            f"llama-cpp-python could not be installed, and the tests need it. See {VENV / 'install.log'}."
        )
    fetch = [str(tool("endless-gm")), "models", "get", "smol-135m"]
    home = os.environ | {"ENDLESS_GM_HOME": str(cache())}
    fetched = subprocess.run(fetch, env=home, stdout=subprocess.PIPE, text=True, check=False)
    if fetched.returncode:
        sys.exit("The tests need smol-135m, which could not be fetched.")
    environment = os.environ | {"ENDLESS_GM_TEST_MODEL": fetched.stdout.splitlines()[-1]}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # the tests start the game dozens of times
    environment |= {"OMP_WAIT_POLICY": "passive", "OPENBLAS_NUM_THREADS": "1"}  # the workers share the cores
    steps = (
        ["ruff", "check"],
        ["ruff", "format", "--check"],
        ["mypy"],
        ["lint-imports"],
        ["pytest", "-q", "-n", "auto", "--maxprocesses", "4", *sys.argv[1:]],
    )
    # The lints are single-threaded, so they run beside the tests and report afterwards.
    *lints, tests = ([str(tool(name)), *arguments] for name, *arguments in steps)
    run = partial(subprocess.run, cwd=ROOT, env=environment, text=True, check=False)
    with ThreadPoolExecutor(1) as pool:
        linted = pool.map(partial(run, stdout=subprocess.PIPE, stderr=subprocess.STDOUT), lints)
        say("== pytest")
        failed = ["pytest"] * bool(run(tests).returncode)
        for step, done in zip(steps, linted, strict=False):
            say(f"== {' '.join(step)}\n{done.stdout}")
            failed += step[:1] * bool(done.returncode)
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")


if __name__ == "__main__":
    main()
