"""Flutter's threaded renderer freezes a tab now and then, too rarely for a test. So none may start."""


def test_the_served_app_is_drawn_on_one_thread(server, phone):
    phone.page.goto(server.url)
    phone.sees("New game")
    assert phone.page.workers == []
