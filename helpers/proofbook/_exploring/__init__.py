"""For a person at a notebook: `compare`, `rerun` and `about`. None of them records anything."""
