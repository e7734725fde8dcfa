"""An admin says where games go on and who plays them, and a host or a GM does so for their own table."""
