"""People speak in character here, ask the GM for something, and roll dice that decide nothing."""
