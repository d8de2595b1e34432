"""The figures that competitive players use."""
