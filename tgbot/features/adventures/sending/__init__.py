"""These modules do the feature's slow work in the background, and send the results."""
