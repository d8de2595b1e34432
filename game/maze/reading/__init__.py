"""The ways in which a maze is drawn as text, and where it starts and ends if that is not marked."""
