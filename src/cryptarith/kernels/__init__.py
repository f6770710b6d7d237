"""The searches. Integers in, integers out: nothing here knows of text or of a Puzzle.

Each module is plain Python, and the .pxd beside it gives Cython the C types of its attributes and methods; the types
of locals are inferred. A set of digits is a bit mask, which base 62 keeps inside a signed 64-bit integer.
"""
