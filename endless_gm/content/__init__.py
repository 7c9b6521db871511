"""Reading and checking YAML: modules, prompts, the model catalogue and art recipes."""
