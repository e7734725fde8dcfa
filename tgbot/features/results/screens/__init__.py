"""These are the picture of an ending, and the screens of the stations that links lead to."""
