"""Terminal play and tools."""
