"""Snake's autopilot and computer rivals."""
