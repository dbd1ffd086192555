"""What a screen is made of: nodes, the actions of their keys, and routes. All of it is plain, frozen data."""
