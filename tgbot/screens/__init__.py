"""What people see: a view of a table becomes text and buttons. Nothing here reads the game's state or the database."""
