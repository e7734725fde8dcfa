"""This package brings the database of any earlier release up to the present version."""
