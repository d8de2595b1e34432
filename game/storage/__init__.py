"""What is kept between runs: settings, saved games and the history."""
