"""The program's screens and dialogs."""
