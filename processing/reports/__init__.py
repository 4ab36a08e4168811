"""What all reports share: the page, the look of charts, and legends."""
