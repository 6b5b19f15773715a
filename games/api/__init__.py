"""Thin views: each reads its input, calls one service or selector, and presents the result to the caller."""
