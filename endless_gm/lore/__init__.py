"""The weighted tag index."""
