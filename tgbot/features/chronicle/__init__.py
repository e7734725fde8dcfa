"""An expedition's map and its chronicle are sent from here."""
