"""From the bytes of a file to validated models, keeping the line of every value."""
