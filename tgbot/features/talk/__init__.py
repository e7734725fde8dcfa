"""People speak in character here, and roll dice that decide nothing."""
