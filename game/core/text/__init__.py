"""The parts of reading a text board that all games share. `TextBoard` puts them together."""
