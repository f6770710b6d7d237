"""One module for each kind of puzzle. It has a function of its own name under `@generator`; see `registry`."""
