"""Answers as small element trees, so that the built page and the live page come from the same code."""
