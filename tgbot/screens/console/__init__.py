"""The GM's console. It is shown only in private, and every order on it is checked again when it is tapped."""
