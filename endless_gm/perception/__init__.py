"""What the hero can see and knows, as plain values with no route back to the world."""
