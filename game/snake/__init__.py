"""Snake. `spec.py` wires it up."""
