"""Keys, the mouse and controllers, turned into actions."""
