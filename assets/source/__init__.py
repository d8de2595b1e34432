"""The scripts that make the packs. Run `python -m assets.source` and commit what it writes."""
