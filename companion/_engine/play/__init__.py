"""What phases and cards play with: steps, questions, chance, and the moments at which effects act."""
