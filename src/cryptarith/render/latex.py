"""Worksheets in LaTeX. All text that comes from a user passes through `_escape`."""

import unicodedata
from collections.abc import Sequence

from ..model.numerals import DIGITS
from ..model.proofs import Explanation
from ..model.puzzle import Puzzle
from ..model.symbols import BLANKS
from .drawing import Drawing, draw
from .proofs import closing, named_drawing, parts_of
from .squares import blocks_of, with_powers
from .text import task_text
from .worksheets import INSTRUCTIONS, WIDE, Exercise, key_lines, pupil_letters

_PREAMBLE = r"""\documentclass[11pt]{article}
\usepackage{iftex}
\ifPDFTeX\usepackage[T1]{fontenc}\else\usepackage{fontspec}\fi
% For other scripts, use LuaLaTeX and add \setmainfont here.
\usepackage[a4paper,margin=18mm,bottom=34mm]{geometry} % the text also fits Letter
\usepackage{graphicx}
\setlength{\parindent}{0pt}\setlength{\parskip}{4pt}\setlength{\tabcolsep}{3pt}\pagestyle{empty}\raggedright
\renewcommand{\arraystretch}{1.25}
\newcommand{\blank}{\framebox[.9em]{\rule{0pt}{.45em}}}
\newcommand{\fit}[1]{\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{#1}\par}
"""
_GREEK = {
    letter: unicodedata.name(letter).split()[-1].replace("LAMDA", "LAMBDA").lower()
    for letter in "αβγδεζηθικλμνξπρστυφχψω"
}
_GREEK |= {letter: _GREEK[letter.lower()].title() for letter in "ΓΔΘΛΞΠΣΥΦΨΩ"}
_NOT_IN_T1 = "ĦħĸĿŀŉŦŧſ"  # of the Latin letters up to U+017F
_ESCAPES = str.maketrans(
    {
        **{sign: f"\\{sign}" for sign in "#$%&_{}"},
        **{sign: f"${sign}$" for sign in "<>|"},
        **{chr(0x2080 + digit): f"$_{digit}$" for digit in range(10)},
        **{chr(code): " " for code in (*range(32), *range(127, 160))},
        "\\": r"\textbackslash{}", "^": r"\textasciicircum{}", "~": r"\textasciitilde{}", "[": "{[}", "]": "{]}",
        "*": "{*}", "×": r"$\times$", "÷": r"$\div$", "−": "$-$", "≤": r"$\le$", "≥": r"$\ge$", "→": r"$\to$",
        "≠": r"$\ne$", "○": r"$\bigcirc$", "△": r"$\triangle$", '"': r"\textquotedbl{}",
        "√": r"$\surd$", "–": "--",
        **{letter: rf"$\{name}$" for letter, name in _GREEK.items()},
    }
)  # fmt: skip


def worksheet_latex(title: str, exercises: Sequence[Exercise]) -> str:
    tasks, keys, proofs = [], [], []
    for number, (result, proof) in enumerate(exercises, 1):
        puzzle = result.puzzle
        task = _puzzle(puzzle) + _lines(task_text(puzzle)) + _letter_boxes(pupil_letters(puzzle))
        tasks.append(_box(number, puzzle, task + r"\vspace{12mm}"))
        digits = result.solutions[0].digits if result.solutions else None
        keys.append(_box(number, puzzle, _puzzle(puzzle, digits) + _lines(key_lines(result))))
        proofs += [_proof(number, proof)] if proof else []
    parts = [
        rf"\section*{{{_escape(title)}}}",
        rf"Name: \rule{{6cm}}{{.4pt}}\quad Date: \rule{{3cm}}{{.4pt}}\par {INSTRUCTIONS}\par",
        *tasks,
        r"\clearpage\section*{Answers}",
        *keys,
        *([r"\clearpage\section*{Proofs}", *proofs] if proofs else []),
    ]
    body = "\n".join(parts)
    engine = "\\RequireTUTeX % pdfLaTeX lacks some of the letters\n" if beyond_pdflatex(body) else ""
    return f"{_PREAMBLE}{engine}\\begin{{document}}\n{body}\n\\end{{document}}\n"


def beyond_pdflatex(document: str) -> list[str]:
    """Returns the characters of a document that pdfLaTeX has no way to print."""
    return [c for c in dict.fromkeys(document) if (c > "\u017f" and c not in "—‘’“”„…•€") or c in _NOT_IN_T1]


def _box(number: int, puzzle: Puzzle, content: str) -> str:
    is_wide = any(len(block[0].squares) > WIDE for block in blocks_of(puzzle, draw(puzzle)))
    width = 0.99 if is_wide else 0.49
    return rf"\begin{{minipage}}[t]{{{width}\linewidth}}\bigskip\textbf{{{number}.}}\par {content}\end{{minipage}}"


def _letter_boxes(letters: list[str]) -> str:
    heads = " & ".join(rf"\makebox[1em]{{{_escape(letter)}}}" for letter in letters)
    rows = rf"\hline {heads}\\\hline\rule{{0pt}}{{14pt}}{'&' * (len(letters) - 1)}\\\hline"
    return rf"\medskip\fit{{\begin{{tabular}}{{|{'c|' * len(letters)}}}{rows}\end{{tabular}}}}" if letters else ""


def _puzzle(puzzle: Puzzle, digits: Sequence[int] | None = None, drawing: Drawing | None = None) -> str:
    def square(text: str, cell: int | None) -> str:
        if cell is None or cell < 0:
            return r"$\uparrow$" if text == "^" else _escape(text)
        if digits is not None:
            return rf"\textbf{{{DIGITS[digits[cell]]}}}"
        return r"\blank" if not drawing and text in BLANKS else _escape(text)

    tables = []
    for block in blocks_of(puzzle, drawing or draw(puzzle)):
        rows = []
        for row in block:
            squares = [(r"\textsuperscript{%s}" if raised else "%s") % square(*m) for m, raised in with_powers(row)]
            rule = rf"\cline{{{row.ruled.start + 1}-{row.ruled.stop}}}" if row.ruled else ""
            rows.append(rule + " & ".join(squares))
        body = "\\\\\n".join(rows)
        tables.append(rf"\fit{{\Large\begin{{tabular}}{{{'c' * len(block[0].squares)}}}{body}\end{{tabular}}}}")
    return "\n".join(tables)


def _proof(number: int, proof: Explanation) -> str:
    steps = []
    for i, step in enumerate(proof.steps, 1):
        opening, rows, ending = parts_of(step)
        text = r"\newline\hspace*{1em}".join(_escape(line) for line in (opening, *rows, ending) if line)
        steps.append(rf"{{\leftskip={min(step.depth, 8)}em\textbf{{{i}.}} {text}\par}}")
    picture = _puzzle(proof.puzzle, drawing=named_drawing(proof) if proof.names else None)
    return "\n".join([rf"\subsection*{{{number}.}}", picture, _lines([proof.legend]), *steps, _lines(closing(proof))])


def _lines(lines: Sequence[str]) -> str:
    return "".join(f"{_escape(line)}\\par\n" for line in lines if line)


def _escape(text: str) -> str:
    return text.translate(_ESCAPES)
