"""Looking after a bot that is in use."""
