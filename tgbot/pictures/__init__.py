"""This package draws pictures. Every word on them comes from the caller or from the catalogues."""
