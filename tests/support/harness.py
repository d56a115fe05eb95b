"""The app without a browser: real components, drawn into a connection that only packs what it is sent.

It leans on private parts of Flet, which is one more reason for the pinned version.
"""

import asyncio
import logging
from contextlib import contextmanager
from functools import partial

import flet as ft
import msgpack
from flet.controls.base_control import BaseControl
from flet.controls.context import _context_page
from flet.messaging.connection import Connection
from flet.messaging.protocol import configure_encode_object_for_msgpack
from flet.messaging.session import Session
from flet.pubsub.pubsub_hub import PubSubHub

from companion._ui.app import companion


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

    def __init__(self, folder, route="/", size=(390, 844), main=None, device=None, runner=None):
        self.device, self.asked = device or {}, []
        """What the device answers, by method, and the methods that it was asked for."""
        self._runner, self._faults = runner or asyncio.Runner(), _Faults()
        logging.getLogger().addHandler(self._faults)
        self._runner.run(self._open(main or companion(folder), route, size))

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        logging.getLogger().removeHandler(self._faults)
        self._runner.close()

    async def _open(self, main, route, size):
        self.wire = _Wire()
        self.wire.page_url = "http://127.0.0.1"
        self.wire.loop = asyncio.get_running_loop()
        self.wire.pubsubhub = PubSubHub(loop=self.wire.loop)
        self.session = Session(self.wire)
        self.page = self.session.page
        _context_page.set(self.page)
        self.session.apply_page_patch({"route": route, "width": size[0], "height": size[1]})
        self.page.platform = ft.PagePlatform.LINUX
        self.page.web = "get_device_info" in self.device
        self.page.navigate = self._navigate
        self.session.invoke_method = self._answer
        _packed(self.session.get_page_patch())
        if asyncio.iscoroutine(started := main(self.page)):
            await started
        await self._settle()

    async def _answer(self, _control, method, *_arguments, **_options):
        self.asked.append(method)
        if isinstance(answer := self.device.get(method), Exception):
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
        async def run():
            if asyncio.iscoroutine(result := action()):
                await result
            await self._settle()

        self._runner.run(run())

    def go(self, route):
        self.do(lambda: self._navigate(route))

    def controls(self, root=None):
        """All that is drawn, from the top."""
        root = self.page if root is None else root
        if isinstance(root, list):
            for one in root:
                yield from self.controls(one)
        elif isinstance(root, BaseControl) and getattr(root, "visible", True) and not is_shut(root):
            yield root
            for field in ("_b", "views", "controls", "content", "icon"):
                if (child := getattr(root, field, None)) is not None:
                    yield from self.controls(child)

    def words(self, root=None):
        """Each text and each screen-reader name."""
        found = []
        for control in self.controls(root):
            said = control.value if isinstance(control, ft.Text) else getattr(control, "label", None)
            if said := said or getattr(control, "semantics_label", None):
                found.append(str(said))
        return found

    def sees(self, words):
        return any(words in said for said in self.words())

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

    def tap(self, start):
        """Mind the double-tap guard: the `unhurried` fixture turns it off."""
        buttons = self.buttons()
        name = start if start in buttons else next((one for one in buttons if one.startswith(start)), None)
        assert name, (start, list(buttons))
        self.press(buttons[name])

    def aim(self, label):
        """A tap on the key as it is drawn now, which arrives when it is awaited."""
        target, self.lagging = self.buttons()[label]._i, True

        def arrive():
            self.lagging = False
            return self.session.dispatch_event(target, "click", None)

        return arrive

    def press(self, target):
        self.do(lambda: self.session.dispatch_event(target._i, "click", None))

    def touch(self, label, ms, early=False):
        """A tap from a browser, which tells when the finger lifted and whether it came down too early."""
        target = self.buttons()[label]
        self.do(lambda: self.session.dispatch_event(self.page._i, "finger", {"ms": ms, "early": early}))
        self.press(target)

    def can(self, **abilities):
        self.do(lambda: self.session.dispatch_event(self.page._i, "can", abilities))

    def back(self):
        """The device's."""
        self.do(lambda: self.session.dispatch_event(self.page._i, "view_pop", {"route": ""}))

    def keys(self, *keys, **held):
        """On a keyboard, with modifiers such as `ctrl=True`."""
        for key in keys:
            event = {"key": key, "shift": False, "ctrl": False, "alt": False, "meta": False} | held
            self.do(partial(self.session.dispatch_event, self.page._i, "keyboard_event", event))

    def type(self, label, words):
        field = next(
            one for one in self.controls() if isinstance(one, ft.TextField) and label in str(one.label)
        )
        self.session.apply_patch(field._i, {"value": words})
        self.do(lambda: self.session.dispatch_event(field._i, "change", words))
