"""Commands about quest files."""
