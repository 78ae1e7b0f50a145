"""Sessions on the profile's providers, which note where their nodes really ran."""

from proofbook._comparing.sessions import note_placement, run, session, session_options

__all__ = ["note_placement", "run", "session", "session_options"]
