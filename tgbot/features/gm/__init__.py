"""A human GM's console, whispers and shortcuts in the group are here."""
