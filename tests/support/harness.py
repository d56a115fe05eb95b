"""The app without a browser: real components, drawn into a connection that only packs what it is sent.

It leans on private parts of Flet, which is one more reason for the pinned version.
"""

import asyncio
import logging
import re
from contextlib import contextmanager
from functools import partial
from weakref import WeakKeyDictionary

import flet as ft
import msgpack
from flet.components.public_utils import unwrap_component
from flet.controls.base_control import BaseControl
from flet.controls.context import _context_page
from flet.messaging.connection import Connection
from flet.messaging.protocol import configure_encode_object_for_msgpack
from flet.messaging.session import Session
from flet.pubsub.pubsub_hub import PubSubHub

from companion._content import BOX
from companion._record import read_record, write_record
from companion._storage import Games
from companion._ui import app_main

_CHILDREN = ("icon", "content", "controls", "views", "_b")
_CANCELLED = {"pick_files": []}
"""What a client answers for a dialog that was closed, where that is not None."""
_LAST_INPUT = WeakKeyDictionary()
"""By event loop: the app that was last tapped or typed into, and the words that it showed before."""


def _packed(message):
    return msgpack.packb(message, default=configure_encode_object_for_msgpack(BaseControl))


def is_shut(control):
    """A board whose turn is over."""
    return isinstance(control, ft.Stack) and [
        getattr(one, "height", None) for one in control.controls[:1]
    ] == [0]


class _Wire(Connection):
    sent = operations = 0

    def send_message(self, message):
        self.sent += len(_packed([message.action, message.body]))
        self.operations += len(getattr(message.body, "patch", ())[1:])


class _Faults(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.seen, self.expected = [], None

    def emit(self, record):
        (self.seen if self.expected is None else self.expected).append(self.format(record))


class App:
    """`with App(folder, "/rules") as app:` then `app.tap(label)` and `app.words()`. Fails on any fault."""

    lagging = False
    """Otherwise whoever looks at the buttons has reported the open question as shown, as a client does."""

    def __init__(self, folder, route="/", size=(390, 844), main=None, device=None, runner=None, native=None):
        """With `native`, a platform, it is no browser even if the `device` tells about itself."""
        self.device, self.asked = device or {}, []
        """What the device answers, by method, and the methods that it was asked for."""
        self._runner, self._faults = runner or asyncio.Runner(), _Faults()
        logging.getLogger().addHandler(self._faults)
        self._runner.run(self._open(main or app_main(folder), route, size, native))

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        logging.getLogger().removeHandler(self._faults)
        self._runner.close()

    async def _open(self, main, route, size, native):
        self.session = Session(self._new_wire())
        self.page = self.session.page
        _context_page.set(self.page)
        self.session.apply_page_patch({"route": route, "width": size[0], "height": size[1]})
        self.page.platform = native or ft.PagePlatform.LINUX
        self.page.web = not native and "get_device_info" in self.device
        self.page.navigate = self._navigate
        self.session.invoke_method = self._answer
        _packed(self.session.get_page_patch())
        if asyncio.iscoroutine(started := main(self.page)):
            await started
        await self._settle()

    def _new_wire(self):
        self.wire = _Wire()
        self.wire.page_url = "http://127.0.0.1"
        self.wire.loop = self._runner.get_loop()
        self.wire.pubsubhub = PubSubHub(loop=self.wire.loop)
        return self.wire

    async def _answer(self, _control, method, *_arguments, **_options):
        self.asked.append(method)
        if isinstance(answer := (_CANCELLED | self.device).get(method), Exception):
            raise answer
        return answer

    def _navigate(self, route):
        self.session.apply_page_patch({"route": route})
        event = self.session.dispatch_event(self.page._i, "route_change", {"route": route})
        self._pending = asyncio.ensure_future(event)

    async def _settle(self):
        for _ in range(12):
            await asyncio.sleep(0)
        assert self._faults.seen == [], "\n".join(self._faults.seen)

    @contextmanager
    def failing(self):
        """For a fault that is brought about on purpose. Gives the list that its log goes to."""
        self._faults.expected = logged = []
        yield logged
        self._faults.expected = None

    def do(self, action):
        """Run a function or a coroutine function on the app's event loop, and let the app draw."""

        async def run():
            if asyncio.iscoroutine(result := action()):
                await result
            await self._settle()

        _LAST_INPUT.pop(self._runner, None)
        self._runner.run(run())

    def send(self, event, data=None, to=None):
        """Deliver one of the client's events to a control, or else to the page."""
        self.do(partial(self.session.dispatch_event, (to or self.page)._i, event, data))

    def _input(self, event, data=None, to=None):
        before = self.words()
        self.send(event, data, to)
        _LAST_INPUT[self._runner] = self, before

    # Looking

    @property
    def window(self):
        """The app's window, for a test of what no key offers."""
        return self.page.views.args[0]

    def controls(self, root=None):
        """All that is drawn, from the top. Of a pile of sheets that is only the top one, as for a person."""
        found, waiting = [], [self.page if root is None else root]
        while waiting:
            if isinstance(one := waiting.pop(), list):
                waiting += reversed(one)
            elif isinstance(one, BaseControl) and getattr(one, "visible", True) and not is_shut(one):
                if root is None and str(one.key).startswith("sheet-"):
                    found.clear()
                found.append(one)
                waiting += [getattr(one, field, None) for field in _CHILDREN]
        return iter(found)

    def words(self, root=None):
        """Each text and each screen-reader name."""
        found = []
        for control in self.controls(root):
            said = control.value if isinstance(control, ft.Text) else getattr(control, "label", None)
            if said := said or getattr(control, "semantics_label", None):
                found.append(str(said))
        return found

    def sees(self, words):
        """Whether these whole words are on the screen, as a result of the last tap or key.

        It raises where either answer would mislead: if they are only a part of longer words or numbers,
        or if they were there before that tap. For words that should have stayed, use `still_sees`.
        """
        if not _shown(words, self.words()):
            return False
        app, before = _LAST_INPUT.get(self._runner, (None, []))
        old = app is self and any(map(_whole(words).search, before))
        assert not old, f"{words!r} was there before the last tap. Look for what is new, or use still_sees."
        return True

    def still_sees(self, words):
        """Whether these whole words are on the screen, even if they were there before the last tap."""
        return _shown(words, self.words())

    def buttons(self):
        """By name. A name around a control comes before the words inside it."""
        found = {}
        for control in [] if self.lagging else [*self.session.index.values()]:
            if str(control.key).startswith("shown-"):
                control.on_size_change()
        for control in self.controls():
            if isinstance(control, ft.Semantics) and control.button and control.label:
                inner = (one for one in self.controls(control) if getattr(one, "on_click", None))
                if target := next(inner, None):
                    found[control.label] = target
            elif getattr(control, "on_click", None) and (said := self.words(control)):
                found.setdefault(said[0], control)
        return found

    def button(self, start):
        """The button of this name, or else the first whose name begins so."""
        buttons = self.buttons()
        name = start if start in buttons else next((one for one in buttons if one.startswith(start)), None)
        assert name, (start, list(buttons))
        return buttons[name]

    # Fingers and keys

    def tap(self, start):
        """Mind the double-tap guard: the `unhurried` fixture turns it off."""
        self.press(self.button(start))

    def taps(self, *labels):
        for label in labels:
            self.tap(label)

    def press(self, target):
        self._input("click", to=target)

    def hold(self, start):
        self._input("long_press", to=self.button(start))

    def aim(self, label):
        """A tap on the key as it is drawn now, which arrives when it is awaited."""
        target, self.lagging = self.buttons()[label]._i, True

        def arrive():
            self.lagging = False
            return self.session.dispatch_event(target, "click", None)

        return arrive

    def touch(self, label, ms, early=False):
        """A tap from a browser, which tells when the finger lifted and whether it came down too early."""
        target = self.buttons()[label]
        self.send("finger", {"ms": ms, "early": early})
        self.press(target)

    def keys(self, *keys, **held):
        """On a keyboard, with modifiers such as `ctrl=True`."""
        for key in keys:
            event = {"key": key, "shift": False, "ctrl": False, "alt": False, "meta": False} | held
            self._input("keyboard_event", event)

    def type(self, label, words):
        field = next(
            one for one in self.controls() if isinstance(one, ft.TextField) and label in str(one.label)
        )
        self.set_value(field, words)

    def set_value(self, control, value, event="change"):
        """What the client does when a field or a slider is changed."""
        self.session.apply_patch(control._i, {"value": value})
        self._input(event, value, to=control)

    # The device

    def go(self, route):
        self.do(lambda: self._navigate(route))

    def back(self):
        """The device's Back. A native client asks the top view, which it would hide if that may be popped."""
        if self.page.web:
            self._input("view_pop", {"route": ""})
        else:
            view = unwrap_component(unwrap_component(self.page.views)[-1])
            assert not view.can_pop, f"Back takes {view.route} off the screen without asking"
            self._input("confirm_pop", to=view)

    def can(self, **abilities):
        self.send("can", abilities)

    def hide(self):
        self.send("app_lifecycle_state_change", {"state": "hide"})

    def show(self):
        self.send("app_lifecycle_state_change", {"state": "show"})

    def resize(self, width, height):
        self.session.apply_page_patch({"width": width, "height": height})
        self.send("resize", {"width": width, "height": height})

    def disconnect(self):
        self.do(partial(self.session.disconnect, 3600))

    def reconnect(self):
        """The same browser tab takes up its session again."""
        self.do(partial(self.session.connect, self._new_wire()))

    def reload(self):
        """As in the served app: the page that is unloaded says that it is hidden, and the new one nothing."""
        self.hide()
        self.disconnect()
        self.reconnect()


class GameApp(App):
    """The app on one stored game: `GameApp(folder, record, "mend/log")`."""

    def __init__(self, folder, record, path="", **options):
        self.games = Games(folder)
        self.id = self.games.add(read_record(record, BOX)).id
        self._held_back = None
        super().__init__(folder, self._address(path), **options)

    @property
    def path(self):
        return self.page.route.removeprefix(f"/game/{self.id}").strip("/")

    def open(self, path):
        self.go(self._address(path))

    def destination(self, label):
        """Where a button leads, without going there."""
        self._held_back = asked = []
        self.tap(label)
        self._held_back = None
        return asked[0].removeprefix(f"/game/{self.id}/")

    def saved(self):
        """The game as its file has it."""
        return self.games.open(self.id).match

    def record(self):
        return write_record(self.saved())

    def lines(self):
        return [str(entry) for entry in self.saved().entries]

    def _address(self, path):
        return f"/game/{self.id}/{path}".rstrip("/")

    def _navigate(self, route):
        (super()._navigate if self._held_back is None else self._held_back.append)(route)


def _whole(words):
    """A pattern for the words where they are no part of a longer word or number, as "2 VP" is of "-12 VP"."""
    before = r"(?<![\w+−-])" if words[0].isdigit() else r"(?<!\w)" if words[0].isalpha() else ""
    after = r"(?!\w)" if words[-1].isalnum() else ""
    return re.compile(before + re.escape(words) + after)


def _shown(words, texts):
    holding = [text for text in texts if words in text]
    whole = any(map(_whole(words).search, holding))
    assert whole or not holding, f"{words!r} is only a part of longer words: {holding}"
    return bool(holding)
