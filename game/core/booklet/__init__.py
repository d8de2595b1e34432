"""A booklet of boards to print: laid out once, for the PDF and for its preview alike."""
