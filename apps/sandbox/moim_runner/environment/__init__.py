"""Puts a revision's files and packages in place.

It runs before any secret arrives, because a build runs foreign code.
"""
