"""What a file of the right shape can still get wrong."""
