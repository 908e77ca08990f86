"""The way into the editor."""

from game.app import App
from tools.editor.document import Document
from tools.editor.land import blank
from tools.editor.screen import Editor


def open_editor(app: App, document: Document | None = None) -> Editor:
    """With no document, on a blank map and with the offer of something better."""
    editor = Editor(app, document or Document(blank(16, 16)))
    app.open(editor)
    if not document:
        editor.filing.new()
    editor.filing.offer_recovery()
    return editor
