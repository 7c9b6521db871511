phrases:
  Reloaded: ["The module was read again."]
  Reloaded.import: ["{text}"]
  aside.rewound: ["The story is back at turn {amount}."]
