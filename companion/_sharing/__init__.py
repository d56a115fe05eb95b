"""What a server needs: who is let in, and where phones find it. It draws nothing."""
