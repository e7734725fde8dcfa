"""This package is what screens are made with. A screen turns one person's view of a table into text and buttons."""
