# A module's own palette is laid over the dark theme only.
dark:
  page: "#15141a"
  panel: "#1d1b24"
  well: "#25232f"
  line: "#35323f"
  text: "#e9e3d5"
  quiet: "#a09cab"
  accent: "#efb863"
  speech: "#f6ecd2"
  good: "#8fcf9a"
  bad: "#ea7a68"
  info: "#92b8e6"
  notable: "#efb863"
  faded: "#7d7988"
light:
  {page: "#f7f2e6", panel: "#ede6d6", well: "#e2dac6", line: "#c6bca4", text: "#231f1a", quiet: "#595246", accent: "#834c00",
   speech: "#40260a", good: "#1c6430", bad: "#a8261a", info: "#1e508c", notable: "#834c00", faded: "#6c6456"}
contrast:
  {page: "#000000", panel: "#000000", well: "#101010", line: "#909090", text: "#ffffff", quiet: "#e8e8e8", accent: "#ffe600",
   speech: "#ffffff", good: "#58ff88", bad: "#ff9c90", info: "#80dcff", notable: "#ffe600", faded: "#c0c0c0"}
