"""Drawing a page of a booklet on the screen, as it will be printed."""

from PIL import Image, ImageDraw

from game.printing.pages import PaperPage
from game.ui.toolkit.fonts import Fonts

OVERSAMPLE = 3


def picture_of_page(page: PaperPage, zoom: float, fonts: Fonts) -> Image.Image:
    zoom *= OVERSAMPLE
    image = Image.new("RGBA", (round(page.size[0] * zoom), round(page.size[1] * zoom)), "white")
    draw = ImageDraw.Draw(image)
    for strokes, left, top, cell in page.drawings:
        for points, weight, colour in strokes:
            pixels = [((left + x * cell) * zoom, (top + y * cell) * zoom) for x, y in points]
            if not weight:
                draw.polygon(pixels, colour)
                continue
            width = max(1, round(weight * cell * zoom))
            draw.line(pixels, colour, width, "curve")
            for end in (pixels[0], pixels[-1]) if width > 2 else ():
                draw.circle(end, width / 2 - 0.5, colour)
    for words in page.words:
        letters = fonts.image(words.text, max(1, round(words.size * zoom)), words.bold)
        y = (words.y - words.size * 0.35) * zoom - letters.height / 2
        image.paste(words.colour, (round(words.x * zoom), round(y)), letters)
    return image.reduce(OVERSAMPLE)
