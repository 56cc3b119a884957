"""The terminal, pictures, and saving a file."""
