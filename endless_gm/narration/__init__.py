"""Plain prose, prompts, the reply parser and the validator."""
