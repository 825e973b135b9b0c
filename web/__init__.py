"""The webclient and the site."""
