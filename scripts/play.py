"""Sets the game up if need be, and runs it. Arguments go to endless-gm; --reinstall sets it up afresh."""

import os
import subprocess
import sys

from environment import VENV, prepare, say, tool


def main() -> None:
    arguments = [argument for argument in sys.argv[1:] if argument != "--reinstall"]
    if not prepare(reinstall="--reinstall" in sys.argv):
        say(
            "llama-cpp-python could not be installed, so the game will use its plain voice. To mend that, install "
            "a C++ compiler (build-essential, Xcode's command line tools, or Visual Studio Build Tools) and run: "
            f"python3 scripts/play.py --reinstall. The details are in {VENV / 'install.log'}."
        )
    command = [str(tool("endless-gm")), *arguments]
    if os.name != "nt":
        os.execv(command[0], command)
    sys.exit(subprocess.call(command))


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit("\nStopped. Run this again to carry on where it left off.")
