class PuzzleError(ValueError):
    """Bad input. `line` and `column` count from 1, and are None if the fault has no place in the text."""

    def __init__(self, message: str, line: int | None = None, column: int | None = None, source: str = "") -> None:
        super().__init__(message, line, column, source)
        self.message = message
        self.line = line
        self.column = column
        self.source = source  # the text of that line

    def __str__(self) -> str:
        return self.message if self.line is None else f"line {self.line}, column {self.column}: {self.message}"


class TooLarge(PuzzleError):
    """A value has too many digits to be worked out."""
