"""What a server needs: who is let in, and where phones find it. It draws nothing."""

LOOPBACK = "127.0.0.1"
