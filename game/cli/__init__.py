"""The command line, one module a command. Only commands that open a window import the UI."""
