"""The process that workers talk to. It uses only the standard library and never runs a tenant's code."""
