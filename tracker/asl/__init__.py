"""Advanced Squad Leader: sides, vehicles, their tracks, and the views of them."""
