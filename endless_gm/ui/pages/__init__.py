"""The screens that open over the story, or before it."""
