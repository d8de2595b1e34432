"""Writing a booklet's pages as a PDF file, in vector lines and real text."""

import io
from collections.abc import Sequence
from itertools import groupby

from reportlab.pdfgen.canvas import Canvas

from game.core.jobs import Job
from game.core.paper import INK
from game.core.words import _, one_line
from game.printing import lettering
from game.printing.pages import PaperPage, PlacedBoard, Words
from game.printing.plan import Plan

ROUND = NON_ZERO = 1
"""PDF's codes for round line ends, and for the non-zero rule that fills overlapping shapes."""
THINNEST, THINNEST_BLACK = 0.3, 0.9
"""The width of the thinnest line to print, in points. A black one must survive a photocopier."""


def write(pages: Sequence[PaperPage], plan: Plan) -> Job[bytes]:
    content = io.BytesIO()
    canvas = Canvas(content, plan.size, invariant=1)
    canvas.setTitle(one_line(plan.title) or _("Mazes"))
    canvas.setCreator("Gridcade")
    canvas.setAuthor("")
    canvas.setSubject("")
    for number, page in enumerate(pages):
        canvas.setPageSize(page.size)
        for drawing in page.drawings:
            _draw(canvas, drawing, page.size[1])
            yield number / len(pages)
        for words in page.words:
            _write(canvas, words, page.size[1])
        canvas.showPage()
    canvas.save()
    return content.getvalue()


def _draw(canvas: Canvas, drawing: PlacedBoard, top: float) -> None:
    canvas.saveState()
    canvas.transform(drawing.cell, 0, 0, -drawing.cell, drawing.x, top - drawing.y)
    canvas.setLineCap(ROUND)
    canvas.setLineJoin(ROUND)
    for (weight, colour), strokes in groupby(drawing.strokes, lambda stroke: stroke[1:]):
        path = canvas.beginPath()
        for (first, *rest), _weight, _colour in strokes:
            path.moveTo(*first)
            for point in rest:
                path.lineTo(*point)
        canvas.setStrokeColor(colour)
        canvas.setFillColor(colour)
        least = THINNEST_BLACK if colour == INK else THINNEST
        canvas.setLineWidth(max(weight, least / drawing.cell))
        canvas.drawPath(path, int(weight > 0), int(not weight), NON_ZERO)
    canvas.restoreState()


def _write(canvas: Canvas, words: Words, top: float) -> None:
    text = canvas.beginText(words.x, top - words.y)
    text.setFillColor(words.colour)
    for font, run in lettering.runs(words.text, words.bold):
        text.setFont(font, words.size)
        text.textOut(run)
    canvas.drawText(text)
