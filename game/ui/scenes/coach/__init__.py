"""Learning a game: the review of a recording, the course, and practice."""
