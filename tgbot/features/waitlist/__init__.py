"""People ask here to be called to the next expedition, or wait in line for a seat at a full table."""
