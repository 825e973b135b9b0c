"""The JSON Schema of a zone file, made from the types that the reader itself goes by.

An editor checks a file as YAML 1.2 sees it: `1` is a number, `on` is text, and a blank is null.
"""
