"""Shared queries, and the only writers of each record type."""
