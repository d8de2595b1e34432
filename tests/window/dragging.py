"""A file manager's side of dragging and dropping on X11: the XDND protocol, version 5."""

from contextlib import closing

from Xlib import Xatom
from Xlib.display import Display
from Xlib.protocol.event import ClientMessage, SelectionNotify
from Xlib.X import CopyFromParent, CurrentTime, SelectionRequest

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

        def answer():
            x.flush()
            until(x.pending_events, "the window's answer")
            return x.next_event()

        send("XdndEnter", 5 << 24 | (len(offered) > 3), *offered)
        send("XdndPosition", 0, 500 << 16 | 400, CurrentTime, atom("XdndActionCopy"))
        if not answer().data[1][1] & 1:
            send("XdndLeave")
            return False
        send("XdndDrop")
        asked = answer()
        assert asked.type == SelectionRequest
        asked.requestor.change_property(
            asked.property, asked.target, 8, f"{path.as_uri()}\r\n".encode()
        )
        names = ("time", "requestor", "selection", "target", "property")
        asked.requestor.send_event(SelectionNotify(**{n: getattr(asked, n) for n in names}))
        return answer().client_type == atom("XdndFinished")
