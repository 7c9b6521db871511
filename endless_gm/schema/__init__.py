"""Types only: definitions, records, commands, facts, rulings, the brief and bus events."""
