"""The store: tables, the draft that overlays them, dice, the clock and the job queue."""
