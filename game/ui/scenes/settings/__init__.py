"""The settings, with the gallery of packs and the sheet of a pack's files."""
