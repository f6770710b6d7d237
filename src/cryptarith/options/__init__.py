"""Each rule and option, declared once. The flags, the JSON keys, the page's form and their checks all come from here.

An option is a keyword parameter or a field whose type is annotated with an `Option`:

    limit: Annotated[int, Option(Whole(1), "show up to N solutions")] = 1

`kinds` has the kinds of value, `rules` the rules of a puzzle, and `requests` the options that several calls share.
"""
