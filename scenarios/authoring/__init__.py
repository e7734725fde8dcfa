"""What an author starts from: the template, the JSON Schema and the reference."""
