"""Adventures are kept, checked, rehearsed, played and shared here. The `editor` feature writes their scenes."""
