"""Conversation: what people answer, what they bring up themselves, and what they do about it."""
