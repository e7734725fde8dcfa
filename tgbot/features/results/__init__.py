"""An ending is shared here, as a picture and a link that deals a friend the same station (R8)."""
