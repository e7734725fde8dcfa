"""An author's slow requests are answered here, in the background."""
