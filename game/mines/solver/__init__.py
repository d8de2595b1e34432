"""Working out a minefield from what its player can see, and from nothing else."""
