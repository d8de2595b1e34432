"""The pages on which a player chooses what to play."""
