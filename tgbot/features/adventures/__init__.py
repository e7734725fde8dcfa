"""Authors upload, check, choose and remove scenarios of their own here."""
