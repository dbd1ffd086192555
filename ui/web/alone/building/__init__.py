"""`afvcards webapp`: fetching what the site bundles, and writing it."""
