"""Find the line with the slip, by trying small edits until one makes the file right."""
