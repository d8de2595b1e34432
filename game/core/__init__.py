"""What all games share. It knows a game only through its `GameSpec`."""
