"""Interface texts: Jinja2 templates, one folder a language."""
