"""Asks core/python and the programs that define its formats the same questions."""
