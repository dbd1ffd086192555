"""The panels for what a player adds to a card: notes and a picture."""

from cards_data.notes import Topic, topics
from ui.nodes.actions import Ask
from ui.nodes.frame import Panel
from ui.nodes.nodes import Key, KeyGroup
from ui.screens.catalogue.lookup import shown_card
from ui.screens.catalogue.routes import NoteTopics, PickPicture, PictureChoices, RemovePicture, WriteCardNote
from ui.screens.scene import Scene


def topics_panel(scene: Scene, route: NoteTopics) -> Panel:
    card, written = shown_card(scene, route.card), scene.own.now.notes

    def key(topic: Topic) -> Key:
        subject = topic.title if topic.key == card.id else topic.key
        writing = WriteCardNote(card.id, topic.key)
        asking = Ask(f"Your text for {subject}", writing, "text", written.get(topic.key, ""), long=True)
        return Key(topic.title, asking, selected=topic.key in written)

    own, *letters = map(key, topics(card))
    groups = [KeyGroup("This type", (own,), "Your text shows in every game and in print.")]
    if letters:
        hint = "It shows on every card that has the letter in this part of Chapter H."
        groups.append(KeyGroup("A letter", tuple(letters), hint))
    lead = ("It is kept on the host, and both sides can read it.",) if scene.guest else ()
    return Panel("What is your note about?", tuple(groups), lead)


def picture_panel(scene: Scene, route: PictureChoices) -> Panel:
    card = shown_card(scene, route.card)
    keys = (
        Key("Choose a picture", PickPicture(card.id)),
        Key("Drawing", RemovePicture(card.id), selected=not scene.own.picture(card.id)),
    )
    hint = "Your picture shows in every game and in print. It stays on this device."
    return Panel(card.title, (KeyGroup("", keys, hint),))
