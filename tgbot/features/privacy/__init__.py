"""A person deletes their data here."""
