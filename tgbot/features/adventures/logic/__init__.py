"""These modules keep drafts, turn them into files, and rule who may play an adventure and when its words go."""
