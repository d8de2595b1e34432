"""The toolkit that scenes are built with: pages, widgets, dialogs, painting and the theme."""
