"""A booklet of boards to print, laid out once for both the PDF and its preview."""
