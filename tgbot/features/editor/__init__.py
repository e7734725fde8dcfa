"""An author writes an adventure in the chat here, one message a scene."""
