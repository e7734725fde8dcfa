"""Each chat's ranking is here, with the post of its results that comes every morning (R5)."""
