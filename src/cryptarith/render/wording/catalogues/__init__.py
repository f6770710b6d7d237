"""The sentences of proofs, one module to a language. Each has the keys of `en`, with the same fields."""
