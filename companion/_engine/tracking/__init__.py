"""The ways of tracking in which a table enters less than every die. `phases/` has the rules themselves.

- Court tracking takes each player's advisors and no dice (`visits.py`), and asks what a card must know of
  the dice (`unentered_dice.py`) or of the turn order (`play/turn_order.py`).
- Light tracking follows neither the court nor the goods, and counts goods when they decide (`light.py`).

In the engine a mode shows in three places, and a new one needs an answer in each:

1. Where modes ask different questions, a phase has a `ByTracking` part that lists the steps of each.
2. Where a rule or a card only needs something that a mode may not know, it asks `Position.follows_goods` or
   `Position.follows_court`. It does so as it acts, because the table can switch in the middle of a turn.
   An effect that is marked `by_hand` needs both, and `play/moments.py` only reminds of it otherwise.
3. `switching.py` says when the table may change its mode, and what becomes of the phase under way.

Outside the engine, a new mode needs its word in `_record/notation.py` and its start in `_record/joining.py`,
its names in `_story/entry_words.py` and `_history/wording.py`, and its keys in `_ui/setup/tracking.py` and
`_ui/table/sheets/tracking.py`.
"""
