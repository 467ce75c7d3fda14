"""Sampling the hidden cards behind a view."""
