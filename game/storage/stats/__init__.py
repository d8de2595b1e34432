"""The queries behind the statistics page."""
