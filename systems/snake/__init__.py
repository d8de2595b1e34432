"""Snake's own systems: steering before movement; eating, growing and crashing after collision."""
