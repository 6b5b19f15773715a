"""What runs between requests: publishing commits to subscribers, and timers."""
