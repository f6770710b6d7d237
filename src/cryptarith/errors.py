"""The errors that bad input raises."""


class PuzzleError(ValueError):
    """The input is bad. `line` and `column` count from 1, and are None if the fault has no place in the text."""

    def __init__(self, message: str, line: int | None = None, column: int | None = None, source: str = "") -> None:
        super().__init__(message, line, column, source)
        self.message = message
        self.line = line
        self.column = column
        self.source = source  # the text of that line

    def __str__(self) -> str:
        return self.message if self.line is None else f"line {self.line}, column {self.column}: {self.message}"

    def to_dict(self) -> dict[str, object]:
        """Returns the error as a JSON result."""
        record: dict[str, object] = {"status": "error", "count": None, "reason": self.message, "solutions": []}
        if self.line is not None:
            record |= {"line": self.line, "column": self.column}
        return record


class TooLarge(PuzzleError):
    """A value has too many digits to be worked out."""


def failure_text(error: Exception) -> str:
    """Returns what went wrong, for an error that is no fault of the input."""
    if isinstance(error, MemoryError):
        return "there is not enough memory to finish"
    if isinstance(error, OSError):
        return f"{error.filename}: {error.strerror}" if error.filename else str(error.strerror or error)
    return f"internal error: {error!r}"
