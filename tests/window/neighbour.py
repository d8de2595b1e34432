"""Another program on the desktop, which drags files (by XDND) and uses the clipboard."""

from contextlib import closing

from Xlib import Xatom
from Xlib.display import Display
from Xlib.protocol.event import ClientMessage, SelectionNotify
from Xlib.X import CopyFromParent, CurrentTime, MappingNotify, SelectionRequest

from tests.window.desktop import until


def drag(program, path, forms):
    """Offer a file in these forms, and drop it if it is wanted. True once it has been taken."""
    with closing(Display(program.desktop.display)) as x:
        atom, target = x.intern_atom, x.create_resource_object("window", int(program.window))
        source = x.screen().root.create_window(0, 0, 1, 1, 0, CopyFromParent)
        offered = [atom(form) for form in forms]
        source.change_property(atom("XdndTypeList"), Xatom.ATOM, 32, offered)
        source.set_selection_owner(atom("XdndSelection"), CurrentTime)

        def send(name, *data):
            data = (32, [source.id, *data, 0, 0, 0, 0][:5])
            target.send_event(ClientMessage(window=target, client_type=atom(name), data=data))

        send("XdndEnter", 5 << 24 | (len(offered) > 3), *offered)
        send("XdndPosition", 0, 500 << 16 | 400, CurrentTime, atom("XdndActionCopy"))
        if not _answer(x).data[1][1] & 1:
            send("XdndLeave")
            return False
        send("XdndDrop")
        _hand_over(x, f"{path.as_uri()}\r\n".encode())
        return _answer(x).client_type == atom("XdndFinished")


def paste(program, content):
    """Copy some bytes as text, and press Ctrl+V in the program."""
    with closing(Display(program.desktop.display)) as x:
        source = x.screen().root.create_window(0, 0, 1, 1, 0, CopyFromParent)
        source.set_selection_owner(x.intern_atom("CLIPBOARD"), CurrentTime)
        x.sync()
        program.keys("ctrl+v")
        _hand_over(x, content)


def has_clipboard(program):
    with closing(Display(program.desktop.display)) as x:
        owner = x.get_selection_owner(x.intern_atom("CLIPBOARD"))
        return bool(owner) and str(owner.id) == program.window


def _answer(x):
    x.flush()
    while until(x.pending_events, "the window's answer"):
        if (event := x.next_event()).type != MappingNotify:  # xdotool's keys send those to all.
            return event
    return None


def _hand_over(x, content):
    asked = _answer(x)
    assert asked.type == SelectionRequest
    asked.requestor.change_property(asked.property, asked.target, 8, content)
    names = ("time", "requestor", "selection", "target", "property")
    asked.requestor.send_event(SelectionNotify(**{name: getattr(asked, name) for name in names}))
    x.sync()
