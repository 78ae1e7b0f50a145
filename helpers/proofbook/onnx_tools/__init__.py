"""Public: sessions on the profile's providers, the oracle, and the stages of a model."""
