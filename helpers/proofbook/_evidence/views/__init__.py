"""The files that people and other tools read: HTML, Markdown, JUnit and CSV."""
