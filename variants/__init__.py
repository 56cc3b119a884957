"""Two more solvers, each one file to paste: one to write from memory, and the fastest."""
