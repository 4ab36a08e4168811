"""What `bmeclasses` reads, writes and reports."""
