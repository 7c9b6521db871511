"""The model: its child process, decoding, the catalogue and downloads."""

import os

# By default an OpenMP thread spins for milliseconds waiting for its fellows. When another program wants
# a core, that turns a one-second turn into ten or more. A short spin costs nothing on a quiet machine.
os.environ.setdefault("GOMP_SPINCOUNT", "1000")
