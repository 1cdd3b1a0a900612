"""Real package managers, on real Linux environments, with tiny packages as the index."""
