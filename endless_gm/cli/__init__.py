"""Terminal play and tools."""

import gc

# A module is a few hundred thousand lasting objects. At the default threshold the collector walks them
# again and again while they load, which doubles the time to the first scene.
gc.set_threshold(50_000, 20, 100)
