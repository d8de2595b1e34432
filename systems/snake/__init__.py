"""Snake's own systems. `pipeline` lists them in order."""
