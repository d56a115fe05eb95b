"""A shared table, without screens or sockets.

Start at `party.py`: the keys, the phones and their seats, which outlast a restart. `room.py` adds the open
game and the connected windows.
"""

from companion._sharing.party import EVENING, LOOPBACK, Party, Phone, SeatNews, Ticket, new_key, same_key
from companion._sharing.room import Guest, Room
