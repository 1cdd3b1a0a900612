"""Windows machines made of real wheels, and real CPython to run on them under Wine."""
