"""These modules read a message as a scene, put it into a chapter, and write a scene out as a message again."""
