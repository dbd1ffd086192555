"""The head of a card. It loads at start-up, which the other parts of a card need not."""

from cards_data.base import DOT, dotted
from cards_data.drawing.shapes import Drawing
from cards_data.slots import Slot
from tracker.asl.views.card_type import TypeView
from tracker.core.memo import memoized
from ui.nodes.actions import Open
from ui.nodes.card_head import CardAbout, CardFigure, CardHead
from ui.nodes.nodes import Key, Picture
from ui.screens.catalogue.routes import PictureChoices
from ui.screens.scene import Scene


def card_head(
    scene: Scene, view: TypeView, tabs: tuple[Key, ...], remark: str = "", schuerzen: bool | None = None
) -> CardHead:
    """`remark` stands out beside the title. The owner can tap the drawing to put a picture in its place.

    A game's card says whether it wears `schuerzen`, and its drawing fills its place. Any other is large, and has the
    scale that the whole catalogue shares.
    """
    art = scene.own.picture(view.card.id) or _drawing(scene, view, schuerzen)
    choosing = None if scene.guest else Open(PictureChoices(view.card.id))
    return CardHead(
        title=view.title,
        nation=view.nation,
        about=CardAbout(view.subtitle, dotted(remark, view.origin, view.warning)),
        tabs=tabs,
        picture=Picture(art, "Drawing", action=choosing),
        figures=tuple(map(_figure, view.slots)),
        large=schuerzen is None,
    )


def _drawing(scene: Scene, view: TypeView, schuerzen: bool | None) -> Drawing | bytes:
    """At start-up it comes a moment after the page, as the strip does."""
    if scene.open_game and scene.open_game.first_frame:
        return b""
    from cards_data.drawing.scale import EVERY_TYPE, to_scale
    from cards_data.drawing.vehicle import drawing_of

    if schuerzen is None:
        return to_scale(drawing_of(view.card), EVERY_TYPE)
    return drawing_of(view.card, schuerzen)


@memoized
def _figure(slot: Slot) -> CardFigure:
    if not (slot.marks or slot.detail):
        return CardFigure("", ())
    return CardFigure(slot.caption.upper(), slot.marks, _unbroken(slot.detail))


def _unbroken(detail: str) -> str:
    """A line may break between facts, but not inside a short one: "no" above "AP" reads as its opposite."""
    return DOT.join(fact.replace(" ", "\N{NO-BREAK SPACE}") if len(fact) < 14 else fact for fact in detail.split(DOT))
