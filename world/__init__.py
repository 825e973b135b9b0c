"""Content as data, its loaders, and life between fights."""
