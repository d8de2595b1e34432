"""Sound: everything is mixed into one stream, which a thread of its own keeps open."""
