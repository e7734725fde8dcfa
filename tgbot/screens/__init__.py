"""What people see: the story in words, the shared card, and the screens behind its buttons."""
