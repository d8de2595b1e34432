"""The parts of reading a text board that all games share. `text_board` puts them together."""
