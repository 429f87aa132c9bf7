"""Turns a bank statement in a PDF into a spreadsheet."""
