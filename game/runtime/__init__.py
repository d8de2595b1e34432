"""Running a game with no window: dealing a board, stepping it, recording it and playing it back."""
