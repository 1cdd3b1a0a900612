"""Environments of popular wheels, faults in them, and what real Python says of each import."""
