"""How a cell of a word is written as an integer: as the number of its unknown, or as ~d for a printed digit d."""


def is_printed(cell: int) -> bool:
    return cell < 0


def printed_digit(cell: int) -> int:
    return ~cell
