"""Getting what was committed to Telegram: paced, merged, and retried until it arrives."""
