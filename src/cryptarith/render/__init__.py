"""Results -> text, JSON, Markdown, HTML and LaTeX."""
