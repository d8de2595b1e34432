"""The level editor, which knows each game only through its legend and its `Editing`."""
