"""A card's fields as keys. It serves a game's card and an own type alike."""

from collections.abc import Callable, Iterator
from itertools import groupby

from cards_data.dates import When
from cards_data.editing.fields import RULES, Field, fields_of
from cards_data.editing.notation import NONE
from cards_data.frozen import frozen
from cards_data.ordnance.schema import CardType
from tracker.asl.views.card_type import type_view
from tracker.errors import GameError
from ui.nodes.actions import Action, Ask, Open
from ui.nodes.frame import Pane, Panel
from ui.nodes.nodes import Entry, Key, KeyGroup, Node, Shade, Text, Tiles
from ui.nodes.routes import Popup
from ui.screens.catalogue.head import card_head
from ui.screens.scene import Scene

TITLE = "Change the card"


@frozen
class CardForm:
    card: CardType
    listed: CardType | None
    """The card without the changes, where they are kept apart."""
    change: Callable[[str, str], Action]
    """Gives the field with this key this text."""
    text_field: str
    """Where in that action the text is."""
    choices: Callable[[str], Popup]
    """The panel of the field with this key."""

    def pane(self, scene: Scene, when: When) -> Pane:
        """The card's head, and a key for each field under its section."""
        head = card_head(scene, type_view(self.card, when, listed=self.listed), ())
        return Pane(f"editor {self.card.id}", (head, *self._sections()))

    def panel(self, key: str) -> Panel:
        """The usual values of a field. Raises GameError if the card has no such field."""
        field = next((each for each in fields_of(self.card) if each.key == key), None)
        if not field:
            raise GameError(f'{self.card.title} has no field "{key}".')
        usual = [Key(text, self.change(key, text), selected=text == field.value) for text in field.notation.choices]
        others = []
        if field.notation.example:
            others.append(Key("Type it", self._asking(field)))
        if (listed := self._listed_values().get(key, field.value)) != field.value:
            others.append(Key("As listed", self.change(key, listed)))
        return Panel(key, tuple(KeyGroup("", tuple(keys)) for keys in (usual, others) if keys))

    def _listed_values(self) -> dict[str, str]:
        fields = fields_of(self.listed) if self.listed else []
        return {field.key: field.value for field in fields if field.section != RULES}

    def _sections(self) -> Iterator[Node]:
        was = self._listed_values()
        for section, fields in groupby(fields_of(self.card), lambda field: field.section):
            yield Text(section, "heading", name=f"Section: {section}")
            if section == RULES:
                yield from map(self._rule, fields)
            else:
                yield Tiles(tuple(self._tile(field, was.get(field.key, field.value)) for field in fields))

    def _rule(self, field: Field) -> Entry:
        title = field.label if field.value else f"+ {field.label}"
        return Entry(title, field.value, action=self._asking(field), name=field.key)

    def _tile(self, field: Field, listed: str) -> Key:
        changed, caption = listed != field.value, field.label
        if caption[1:2].islower():  # "sD" and "sM" keep their case.
            caption = caption[0].upper() + caption[1:]
        if changed:
            caption += f" (was {listed})"
        has_choices = changed or len(field.notation.choices) > 1
        action = Open(self.choices(field.key)) if has_choices else self._asking(field)
        tone: Shade = "quiet" if field.value in (NONE, "no") else "note"
        return Key(field.value, action, caption, changed, tone, "field", field.key)

    def _asking(self, field: Field) -> Ask:
        hint, change = f"Write {field.notation.example}.", self.change(field.key, field.value)
        return Ask(field.key, change, self.text_field, field.value, hint, long=field.section == RULES)
