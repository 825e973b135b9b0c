"""YAML files, read into typed structs, with a line for every fault."""
