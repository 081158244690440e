"""A private session bus, and a screen reader's view of the window over it."""

import os
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager, suppress

from gi.repository import Gio, GLib

from . import marks, running, until

ENDINGS = (", empty", ", X", ", O")


class Reader(ExitStack):
    def __init__(self, desktop):
        super().__init__()
        folder = self.enter_context(tempfile.TemporaryDirectory())
        private = desktop.env | {"XDG_RUNTIME_DIR": folder, "GSETTINGS_BACKEND": "memory"}
        command = ["dbus-daemon", "--session", "--nofork", "--print-address"]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
        daemon = self.enter_context(running(command, env=private, **pipes))
        address = daemon.stdout.readline().strip()
        self.env = {"DBUS_SESSION_BUS_ADDRESS": address}

        flags = Gio.DBusConnectionFlags
        self.bus = Gio.DBusConnection.new_for_address_sync(
            address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION
        )
        for name in ("IsEnabled", "ScreenReaderEnabled"):
            setting = GLib.Variant("(ssv)", ("org.a11y.Status", name, GLib.Variant("b", True)))
            self.ask("org.freedesktop.DBus.Properties", "Set", setting)
        os.environ["AT_SPI_BUS_ADDRESS"] = self.ask("org.a11y.Bus", "GetAddress", None)[0]
        import pyatspi  # It connects as it is imported.

        self.registry = pyatspi.Registry

    def ask(self, interface, method, arguments):
        place = ("org.a11y.Bus", "/org/a11y/bus")
        return self.bus.call_sync(*place, interface, method, arguments, None, 0, 5000)

    @contextmanager
    def portal(self, *, dark):
        """Acts as the desktop portal, answering during `listen`. Gives a way to turn light."""
        path, interface = "/org/freedesktop/portal/desktop", "org.freedesktop.portal.Settings"
        read = '<method name="Read"><arg type="s"/><arg type="s"/><arg type="v" direction="out"/>'
        xml = f'<node><interface name="{interface}">{read}</method></interface></node>'
        answer = GLib.Variant("(v)", [GLib.Variant("v", GLib.Variant("u", 1 if dark else 2))])
        light = ("org.freedesktop.appearance", "color-scheme", GLib.Variant("u", 2))
        [described] = Gio.DBusNodeInfo.new_for_xml(xml).interfaces
        served = self.bus.register_object(
            path, described, lambda *call: call[-1].return_value(answer)
        )
        name = Gio.bus_own_name_on_connection(self.bus, "org.freedesktop.portal.Desktop", 0)
        try:
            change = GLib.Variant("(ssv)", light)
            yield lambda: self.bus.emit_signal(None, path, interface, "SettingChanged", change)
        finally:
            Gio.bus_unown_name(name)
            self.bus.unregister_object(served)

    def listen(self):
        """Takes in whatever the bus has brought."""
        while GLib.MainContext.default().iteration(False):
            pass

    def nodes(self, *roles):
        """The nodes that have one of some roles, by name and in order."""

        def walk(node):
            yield node
            for child in node:
                yield from walk(child)

        def read():
            self.listen()
            # A node may go away while we look.
            with suppress(GLib.Error, AttributeError, TypeError):
                everything = walk(self.registry.getDesktop(0))
                found.update(
                    {node.name: node for node in everything if node.getRoleName() in roles}
                )
            return bool(found)

        found = {}
        until(read)
        return found

    def buttons(self):
        return self.nodes("push button", "toggle button", "check box")

    def texts(self):
        return list(self.nodes("label"))

    def centre_of(self, name):
        """Returns the middle of a button, measured within the window."""
        bounds = self.buttons()[name].queryComponent().getExtents(1)
        return bounds.x + bounds.width // 2, bounds.y + bounds.height // 2

    def press(self, name):
        until(lambda: name in self.buttons())
        self.buttons()[name].queryAction().doAction(0)

    def state(self):
        score, status, *_ = [*self.texts(), None]
        return marks(name for name in self.buttons() if name.endswith(ENDINGS)), status, score
