# Each hint is shown once, when it first applies.
hints:
  typing: Type anything that you might do or say, in your own words. A number picks a suggestion.
  names: Click an underlined name for what you can do with it. Tab finishes a name as you type.
  trade: Somebody here has things to sell. F6 shows the prices.
  undo: Ctrl+Z takes a turn back. Point at any past turn to rewind to it. Every turn is saved.
  fight: Click an enemy to attack. You can also size them up, use what is around you, talk them down or run.
  level: You have something to learn. F4 opens your sheet.
  dying: You are dying, but not dead. Hold on, call for help, or take the turn back with Ctrl+Z.

playing:
  Say what you try: >-
    “Look behind the crates”, “ask her about the news”, “buy some food, then go outside”. The dice decide what is
    in doubt. An empty Enter lets a moment pass.
  People remember: >-
    They notice what you do, and tell each other. You can persuade, lie, threaten, bribe, promise, haggle and hire.
  Fights: >-
    Size an enemy up before you commit. Abilities cost vigour. You can defend, fall back, use what is around you,
    talk them down or run.
  When you are stuck: >-
    The Journal lists what is open. Ask “what should I do?” or “how does sneaking work?”, which takes no game time.
    If a line was misread, say “wrong”.
  Steering the telling: >-
    /retell tells a turn again, /edit rewords it, /note keeps a style note and /length sets how much is said. None
    changes the facts. /help lists every command.
  Bringing your own: Drop a lorebook, a character card, a module or a GGUF model on the window.

keys:
  Esc or F10: Menu
  F4, F5, F6: Sheet, pack, trade
  F7: People, things and ways here
  F9: Past turns
  Tab: Finish a name, or change tab
  Page Up, Page Down: Scroll; with Shift, the sidebar
  Ctrl+Z, Ctrl+R: Undo, retell
  Ctrl+F, Ctrl+C: Find, copy
  Ctrl+Plus, Ctrl+Minus: Text size
  F8, F11: Mute, full screen
  F12: Debug terminal
