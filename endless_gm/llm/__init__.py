"""The model: its child process, decoding, the catalogue and downloads."""
