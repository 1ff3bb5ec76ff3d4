"""Audits as text for people and programs."""
