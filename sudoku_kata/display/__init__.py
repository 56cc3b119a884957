"""What people see: the terminal, tables, the plot, sentences and the replay page."""
