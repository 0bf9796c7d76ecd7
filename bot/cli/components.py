"""Commands about component files."""
