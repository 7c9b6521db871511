"""The bus, its wiring table, and the Game that front ends drive."""
