# A genre tells its own meter better under MeterHurt.METER.
phrases:
  MeterMoved: []
  MeterRose: ["{text}"]
  MeterFell: ["{text}"]
  MeterHurt: ["It is wearing you down.", "Your body is paying for it.", "You are the worse for it by the hour."]
  chip.MeterMoved.up: ["bad: {text} +{amount}"]
  chip.MeterMoved.down: ["good: {text} −{amount}"]
  chip.MeterHurt: ["bad: {text}: −{amount} health"]
