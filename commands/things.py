"""Looking at things, and handling them."""
