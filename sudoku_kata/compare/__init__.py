"""`compare`: timing, one summary, and its tables, CSV, JSON and plot."""
