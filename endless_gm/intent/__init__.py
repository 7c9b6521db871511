"""The player's words become commands, or a question back."""
