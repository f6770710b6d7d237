"""Proofs as data. `explainer` makes them, and `render.wording` puts them into sentences."""
