"""The test command: ruff, strict mypy, import-linter and pytest. Arguments go to pytest."""

import os
import subprocess
import sys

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
    steps = (
        ["ruff", "check"],
        ["ruff", "format", "--check"],
        ["mypy"],
        ["lint-imports"],
        ["pytest", "-q", "-n", "auto", "--maxprocesses", "4", *sys.argv[1:]],
    )
    failed = []
    for name, *arguments in steps:
        say(f"== {' '.join([name, *arguments])}")
        if subprocess.call([str(tool(name)), *arguments], cwd=ROOT, env=environment):
            failed.append(name)
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")


if __name__ == "__main__":
    main()
