"""Taking in commands: every command enters a game through this module."""

import esper

from components.commands import Assist, Configure, Inbox, Orders, Sync
from components.common import Rules, Status
from systems.timer import set_clock
from systems.world import the


class InputSystem(esper.Processor):
    """Reads `Inbox`; changes `Clock`, `Orders`, `Rules` and `Status`, and empties `Inbox`.

    Sets the clock by each command, and hands the command to the entity that its player controls.
    """

    def process(self) -> None:
        inbox = the(Inbox)
        for entry in inbox.entries:
            set_clock(entry.ms)
            command = entry.command
            if type(command) is Assist:
                the(Status).assisted = True
            elif type(command) is Configure:
                the(Rules).values[command.name] = command.value
            elif type(command) is not Sync:  # Quicker than `isinstance`, which asks the metaclass.
                for _, orders in esper.get_component(Orders):
                    if orders.player == entry.player:
                        orders.entries.append(entry)
        inbox.entries.clear()
