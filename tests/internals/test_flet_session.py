import asyncio

from flet.messaging.session import Session

from tests.support.harness import App


def test_a_reply_for_a_control_that_has_left_the_page_still_arrives(tmp_path):
    with App(tmp_path) as app:
        sent, gone = [], 10**9

        async def ask():
            app.wire.send_message = sent.append
            call = asyncio.ensure_future(Session.invoke_method(app.session, gone, "focus", {}))
            await asyncio.sleep(0)
            app.session.handle_invoke_method_results(gone, sent[-1].body.call_id, "done", None)
            assert await call == "done"

        app.do(ask)
